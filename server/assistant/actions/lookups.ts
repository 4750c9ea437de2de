import { Injectable } from '@nestjs/common';
import { Clock } from '../../platform/clock.js';
import { dateIn } from '../../platform/local-time.js';
import type { Profile } from '../../profiles/profile.entity.js';
import { NotesService } from '../../tasks/notes.service.js';
import { fallsWithin, isUndated } from '../../tasks/task-days.js';
import type { Task } from '../../tasks/task.entity.js';
import { TasksService } from '../../tasks/tasks.service.js';
import { byUrgency } from '../../tasks/transitions.js';
import { UpcomingService } from '../../scheduler/upcoming.service.js';
import { matchTitle } from '../../language/match-title.js';
import type { Outcome } from '../outcome.js';
import type { DateSpan } from '../../language/patterns/reading.js';
import type { LookupAction } from './action.js';

const NOTES_SHOWN = 3;
const MOST_IMPORTED_AHEAD = 5;

/** Questions about what is stored, and notes. None of these changes a task. */
@Injectable()
export class Lookups {
  constructor(
    private readonly tasks: TasksService,
    private readonly notes: NotesService,
    private readonly upcoming: UpcomingService,
    private readonly clock: Clock,
  ) {}

  async run(profile: Profile, action: LookupAction): Promise<Outcome> {
    switch (action.action) {
      case 'list_tasks': {
        const { about, on } = action;
        const tasks = await this.openOn(profile, on);
        const matching = tasks.filter((task) => !about || isAbout(task, about));
        return { type: 'listed', tasks: withOwnInSight(matching), about, on };
      }
      case 'whats_next':
        return this.whatsNext(profile);
      case 'add_note': {
        const { body } = await this.notes.add(profile.id, action.text);
        return { type: 'noted', lines: body.split('\n').filter((line) => line.trim()).length };
      }
      case 'list_notes': {
        const [notes, total] = await this.notes.newest(profile.id, NOTES_SHOWN);
        return { type: 'notes', notes: notes.map(({ body }) => body), total };
      }
    }
  }

  /** A task with no date could be done today, so it is part of today's list. */
  private async openOn({ id, timezone }: Profile, on: DateSpan | null): Promise<Task[]> {
    const now = this.clock.now();
    const tasks = (await this.tasks.openFor(id)).sort(byUrgency);
    if (!on) return tasks;
    const today = dateIn(now, timezone);
    const coversToday = on.first <= today && today <= on.last;
    return tasks.filter(
      (task) => fallsWithin(task, on, timezone, now) || (coversToday && isUndated(task)),
    );
  }

  private async whatsNext(profile: Profile): Promise<Outcome> {
    const today = dateIn(this.clock.now(), profile.timezone);
    const tasks = await this.openOn(profile, null);
    const task =
      tasks.find(({ pickedOn }) => pickedOn === today) ??
      tasks.find(({ remindAt, isAppointment }) => !remindAt && !isAppointment) ??
      tasks.find(({ remindAt }) => remindAt) ??
      null;
    return { type: 'next', task, text: await this.upcoming.nextText(profile) };
  }
}

/** A text holds only the start of a list, which a large import would otherwise fill. */
function withOwnInSight(tasks: Task[]): Task[] {
  const behind = new Set(tasks.filter(({ source }) => source).slice(MOST_IMPORTED_AHEAD));
  return [...tasks.filter((task) => !behind.has(task)), ...behind];
}

function isAbout(task: Task, words: string): boolean {
  return matchTitle(words, [task]).matches.length > 0;
}
