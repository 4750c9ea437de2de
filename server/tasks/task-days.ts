import type { LocalDate } from '../../common/contracts/local-time.js';
import { dateIn } from '../platform/local-time.js';
import { comingDay } from './occurrences.js';
import { currentOccurrence } from './repeats.js';
import type { Task } from './task.entity.js';

/** Whether a task happens, is due or is reminded on any of these days. One that is overdue is today's. */
export function fallsWithin(
  task: Task,
  { first, last }: { first: LocalDate; last: LocalDate },
  zone: string,
  now: Date,
): boolean {
  const today = dateIn(now, zone);
  const isOverdue = task.remindedAt !== null || (task.dueOn !== null && task.dueOn < today);
  const current = currentOccurrence(task);
  const moved = task.repeat?.moved ?? [];
  const coming = current && comingDay(current, first);
  const days = [
    task.dueOn,
    task.pickedOn,
    task.remindAt && dateIn(task.remindAt, zone),
    isOverdue ? today : null,
    moved.some(({ on }) => on === coming) ? null : coming,
    ...moved.map(({ date }) => date),
  ];
  return days.some((day) => day !== null && day >= first && day <= last);
}

export function isUndated({ remindAt, remindedAt, dueOn, repeat }: Task): boolean {
  return !remindAt && !remindedAt && !dueOn && !repeat;
}

/** What "move everything to tomorrow" covers: not repeats, and not appointments with other people. */
export function movableToday(tasks: readonly Task[], zone: string, now: Date): Task[] {
  const today = dateIn(now, zone);
  return tasks.filter(
    (task) =>
      !task.repeat &&
      !task.isAppointment &&
      fallsWithin(task, { first: today, last: today }, zone, now),
  );
}
