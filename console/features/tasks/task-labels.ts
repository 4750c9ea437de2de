import { timeOfTask } from '../../../common/contracts/task-time.js';
import type { TaskView } from '../../../common/contracts/tasks.js';
import { formatTime, type UserClock } from '../../../common/web/time.js';
import { confirmTiming, describeTime, whenLabel } from './task-time.js';

/** `Every day at 9:00 AM` */
export function describeRepeatOf(task: TaskView, clock: UserClock): string | null {
  const time = timeOfTask(task, clock.timezone);
  return time && describeTime(time, clock);
}

/** The line under a title. What is waited for is not theirs to do, so its day is when we ask. */
export function timeLabel(task: TaskView, clock: UserClock): string | null {
  const when = whenLabel(task, clock);
  if (task.kind !== 'waiting' || task.closedAt || !when) return when;
  return task.remindedAt
    ? when.replace('Reminded', 'Asked')
    : `Asking you ${when.replace(/^To/, 'to')}`;
}

/** What a toast says of a stored task's time. */
export function confirmation(task: TaskView, clock: UserClock): string | null {
  if (task.status !== 'open') return null;
  if (task.focusUntil) return `Check-back at ${formatTime(task.focusUntil, clock)}.`;
  const needsNoTime = task.kind === 'habit' || (task.kind === 'goal' && !task.dueOn);
  return needsNoTime ? null : confirmTiming(task, clock);
}
