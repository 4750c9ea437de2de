import {
  dueMoment,
  momentOf,
  reminderMoment,
  timeOfTask,
  type Moment,
} from '../../../common/contracts/task-time.js';
import type { TaskTime, TaskView } from '../../../common/contracts/tasks.js';
import {
  formatDay,
  formatFullDay,
  formatLocalTime,
  type UserClock,
} from '../../../common/web/time.js';
import { repeatLabel } from '../../shared/cadence.js';

function at(day: string, time: string | null): string {
  return time ? `${day} at ${formatLocalTime(time)}` : day;
}

/** `Tomorrow at 3:00 PM` */
function nearby({ date, time }: Moment, clock: UserClock): string {
  return at(formatDay(date, clock), time);
}

/** `Tue, Jan 12 at 3:00 PM`. A confirmation names the weekday, so that a misreading shows. */
function inFull({ date, time }: Moment, clock: UserClock): string {
  return at(formatFullDay(date, clock), time);
}

function after(lead: string, when: string): string {
  return `${lead} ${when.replace(/^(Today|Tomorrow|Yesterday)/, (word) => word.toLowerCase())}`;
}

/** For a task that is not stored yet. */
export function describeTime(time: TaskTime, clock: UserClock): string {
  if (time.repeat)
    return repeatLabel({ cadence: time.repeat, startsOn: time.date, time: time.time }, clock);
  return time.meaning === 'deadline' ? `Due ${inFull(time, clock)}` : inFull(time, clock);
}

/** The line under a task's title. */
export function whenLabel(task: TaskView, clock: UserClock): string | null {
  if (task.closedAt) {
    const closed = nearby(momentOf(task.closedAt, clock.timezone), clock);
    const { until, times } = task.fullRepeat?.cadence ?? {};
    if (until ?? times) return after('Ended', closed);
    return after(task.status === 'done' ? 'Done' : 'Dropped', closed);
  }
  if (task.paused) return 'Paused';
  const due = dueMoment(task, clock.timezone);
  if (due) return task.isAppointment ? nearby(due, clock) : after('Due', nearby(due, clock));
  if (task.remindedAt)
    return after('Reminded', nearby(momentOf(task.remindedAt, clock.timezone), clock));
  const reminder = reminderMoment(task, clock.timezone);
  return reminder && nearby(reminder, clock);
}

/** What was stored for a task, for the toast that confirms it. */
export function confirmTiming(task: TaskView, clock: UserClock): string {
  const time = timeOfTask(task, clock.timezone);
  if (!time) return 'No reminder set.';
  const reminder = reminderMoment(task, clock.timezone);
  const stored = `${describeTime(time, clock)}.`;
  if (time.repeat && task.closedAt) return 'That was the last one.';
  if (!reminder) return stored;
  const next = `${inFull(reminder, clock)}${reminder.time ? '' : ', in a check-in'}.`;
  if (time.repeat) return `${stored} Next: ${next}`;
  return time.meaning === 'reminder' ? `Reminder: ${next}` : `${stored} Reminder: ${next}`;
}
