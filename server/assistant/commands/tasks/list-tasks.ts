import { z } from 'zod';
import { userText } from '../../../../common/contracts/endpoint.js';
import { daysSchema, type Days } from '../../../../common/contracts/local-time.js';
import { matchTitle } from '../../../language/match-title.js';
import type { Speaker } from '../../../language/wording/speaker.js';
import { formatSpan } from '../../../language/wording/times.js';
import { dateIn } from '../../../platform/local-time.js';
import { listRow } from '../../../scheduler/wording/task-times.js';
import { fallsWithin, isUndated } from '../../../tasks/task-days.js';
import type { Task } from '../../../tasks/task.entity.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { byUrgency } from '../../../tasks/transitions.js';
import { defineCommand } from '../command.js';
import { listOf, quote, reported, type Replier, type ReplyPart } from '../reply-part.js';

const MOST_IMPORTED_AHEAD = 5;
const HEADINGS = { bestie: "Here's what we've got", coach: 'On the board', assistant: 'Your list' };

export interface Listed {
  /** Soonest first. There can be thousands. */
  tasks: Task[];
  about: string | null;
  on: Days | null;
}

export const listTasks = defineCommand({
  name: 'list_tasks',
  description: 'Find open tasks beyond those you were given, by words or by days.',
  input: z.object({ about: userText.nullable(), on: daysSchema.nullable() }),
  risk: 'read',
  examples: ['list', "what's on my list"],
  uses: { tasks: TasksService },
  async run({ about, on }, { tasks, profile, speaker }): Promise<Listed> {
    const open = dueOn(on, await tasks.openFor(profile.id), speaker);
    const isWanted = (task: Task): boolean =>
      !about || matchTitle(about, [task]).matches.length > 0;
    return { tasks: withOwnInSight(open.filter(isWanted)), about, on };
  },
  confirm: wordList,
});

/** A task with no date could be done today, so it is part of today's list. */
export function dueOn(days: Days | null, open: Task[], { now, zone }: Speaker): Task[] {
  const tasks = open.toSorted(byUrgency);
  if (!days) return tasks;
  const today = dateIn(now, zone);
  const coversToday = days.first <= today && today <= days.last;
  return tasks.filter(
    (task) => fallsWithin(task, days, zone, now) || (coversToday && isUndated(task)),
  );
}

/** A text holds only the start of a list, which a large import would otherwise fill. */
export function withOwnInSight(tasks: Task[]): Task[] {
  const behind = new Set(tasks.filter(({ source }) => source).slice(MOST_IMPORTED_AHEAD));
  return [...tasks.filter((task) => !behind.has(task)), ...behind];
}

export function wordList({ tasks, about, on }: Listed, replier: Replier): ReplyPart {
  const scope = [
    about ? ` about ${quote(about, replier)}` : '',
    on ? ` for ${formatSpan(on, dateIn(replier.now, replier.zone))}` : '',
  ].join('');
  if (tasks.length > 0) {
    const says = `${HEADINGS[replier.voice.mode]}${scope}:`;
    return { says, list: listOf(tasks, replier, listRow), about: tasks };
  }
  return reported(
    scope
      ? `Nothing on your list${scope}.`
      : 'Your list is empty. Text me anything you want to remember.',
  );
}
