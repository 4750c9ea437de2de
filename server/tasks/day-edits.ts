import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { InputOf } from '../../common/contracts/endpoint.js';
import type { TaskChange } from '../../common/contracts/tasks.js';
import { USUAL_WAIT_DAYS, type todayApi } from '../../common/contracts/today.js';
import { Clock } from '../platform/clock.js';
import { ApiError } from '../platform/http/api-error.js';
import { addDays, dateIn, instantAt, wallClock } from '../platform/local-time.js';
import type { Profile } from '../profiles/profile.entity.js';
import { ProfilesService } from '../profiles/profiles.service.js';
import { minutesFromNow, ridesInCheckIn, type Schedule } from './schedule.js';
import { TaskEditsService, viewChange } from './task-edits.service.js';
import type { Task } from './task.entity.js';
import { TasksService } from './tasks.service.js';
import { move, nextFollowUp, NO_FOLLOW_UP, start } from './transitions.js';

type Input<Name extends keyof typeof todayApi> = InputOf<(typeof todayApi)[Name]>;

/** Putting off, focusing and waiting, done on the web. */
@Injectable()
export class DayEdits {
  constructor(
    private readonly profiles: ProfilesService,
    private readonly tasks: TasksService,
    private readonly edits: TaskEditsService,
    private readonly clock: Clock,
  ) {}

  move(profileId: string, { id, to }: Input<'move'>): Promise<TaskChange> {
    return this.withOpen(profileId, id, (profile, task) => {
      const schedule =
        to === 'tomorrow'
          ? { ...this.tomorrow(task, profile), pickedOn: null }
          : { remindAt: minutesFromNow(60, this.clock.now()), remindOn: null };
      return this.edits.store(profile, 'edited', task, move(task, schedule, profile));
    });
  }

  startFocus(profileId: string, { id, minutes }: Input<'startFocus'>): Promise<TaskChange> {
    return this.withOpen(profileId, id, async (profile, task) => {
      const after = start(task, profile.timezone, this.clock.now(), minutes);
      const ended = (await this.tasks.openFor(profile.id))
        .filter((other) => other.followUpStep === 'check_back' && other.id !== task.id)
        .map((before) => ({
          type: 'edited' as const,
          before,
          after: this.unfocused(before, profile),
        }));
      const changeId = randomUUID();
      await this.tasks.apply(profile, changeId, [
        ...ended,
        { type: 'edited', before: task, after },
      ]);
      return viewChange(profile, [after], changeId);
    });
  }

  stopFocus(profileId: string, { id }: Input<'stopFocus'>): Promise<TaskChange> {
    return this.withOpen(profileId, id, (profile, task) =>
      this.edits.store(profile, 'edited', task, this.unfocused(task, profile)),
    );
  }

  addWaiting(profileId: string, { what, who, askOn }: Input<'addWaiting'>): Promise<TaskChange> {
    return this.profiles.withLock(profileId, (profile) => {
      const date = askOn ?? addDays(dateIn(this.clock.now(), profile.timezone), USUAL_WAIT_DAYS);
      return this.edits.set(profile, {
        ...this.edits.scheduleAhead(
          { date, time: null, meaning: 'reminder', repeat: null },
          profile,
        ),
        ...NO_FOLLOW_UP,
        kind: 'waiting',
        title: who ? `${what} from ${who}` : what,
        waitingOn: who || null,
        remindedAt: null,
      });
    });
  }

  /** At the same time of day. A deadline that would be past moves with it. */
  private tomorrow(task: Task, profile: Profile): Schedule {
    const zone = profile.timezone;
    const date = addDays(dateIn(this.clock.now(), zone), 1);
    const timeOf = (at: Date | null): string | null => at && wallClock(at, zone).time;
    const on = (time: string | null, meaning: 'reminder' | 'appointment' = 'reminder'): Schedule =>
      this.edits.scheduleAhead({ date, time, meaning, repeat: null }, profile);

    // A day with no time keeps a repeat at its own. One that comes all day starts from its first.
    if (task.repeat) return on(task.repeat.currentTime ? task.repeat.time : null);
    if (!task.dueOn)
      return on(ridesInCheckIn(task) ? null : timeOf(task.remindAt ?? task.remindedAt));
    if (task.dueOn >= date) return on(null);
    const dueTime = timeOf(task.dueAt);
    if (task.isAppointment) return on(dueTime, 'appointment');
    return { ...on(null), dueOn: date, dueAt: dueTime ? instantAt(date, dueTime, zone) : null };
  }

  /** A reminder that is still unanswered goes back to its follow-ups. */
  private unfocused(task: Task, { timezone }: Profile): Task {
    if (task.followUpStep !== 'check_back') return { ...task };
    const next = task.remindedAt ? nextFollowUp(task, timezone, this.clock.now()) : NO_FOLLOW_UP;
    return { ...task, ...next };
  }

  private withOpen(
    profileId: string,
    id: string,
    work: (profile: Profile, task: Task) => Promise<TaskChange>,
  ): Promise<TaskChange> {
    return this.edits.withTask(profileId, id, (profile, task) => {
      if (task.status === 'open') return work(profile, task);
      throw task.closedAt
        ? new ApiError(409, 'task_closed', 'Reopen this task first.')
        : new ApiError(409, 'task_paused', 'That repeat is paused. Resume it first.');
    });
  }
}
