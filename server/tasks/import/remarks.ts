import {
  MAX_OPEN_TASKS,
  MAX_TITLE_LENGTH,
  type TaskTime,
} from '../../../common/contracts/tasks.js';
import type { Moment } from '../../language/time/when.js';
import { formatDay, formatTime } from '../../language/wording/times.js';
import { dateIn } from '../../platform/local-time.js';
import type { Task } from '../task.entity.js';

/** What the user is told about a list or a change to their tasks. */

export const TOO_MANY_TASKS = `Your list holds up to ${MAX_OPEN_TASKS} open tasks. Finish or drop some first.`;
export const TITLE_SHORTENED = `The name was shortened to fit ${MAX_TITLE_LENGTH} characters.`;
export const UNSUPPORTED_REPEAT =
  'A repeat needs set days, and at least 30 minutes between reminders, so that repeat was not set.';

export function hasPassed({ date, time, repeat }: TaskTime, { now, zone }: Moment): string {
  if (repeat) return 'The end of that repeat has already passed';
  const day = formatDay(date, dateIn(now, zone));
  return `${time ? `${day} at ${formatTime(time)}` : day} has already passed`;
}

export function keptWithoutTime(times: readonly TaskTime[], moment: Moment): string | null {
  const [first] = times;
  if (!first) return null;
  return times.length === 1
    ? `${hasPassed(first, moment)}, so the task is kept without it.`
    : `${times.length} tasks have a time that has already passed, so they are kept without it.`;
}

export function alreadyListed(tasks: readonly Task[]): string | null {
  const [first] = tasks;
  if (!first) return null;
  return tasks.length === 1
    ? `"${first.title}" is already on your list.`
    : `${tasks.length} tasks were already on your list.`;
}

export function joinRemarks(remarks: readonly (string | null | false)[]): string | null {
  return remarks.filter(Boolean).join(' ') || null;
}
