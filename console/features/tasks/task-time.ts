import type { TaskTime, TaskView } from '../../../common/contracts/tasks.js';
import { describeCadence } from '../../shared/cadence.js';
import { formatDay, formatLocalTime, inZone, type UserClock } from '../../shared/time.js';

type Moment = Pick<TaskTime, 'date' | 'time'>;

function momentOf(instant: string, clock: UserClock, isWholeDay = false): Moment {
  const local = inZone(instant, clock);
  return { date: local.toFormat('yyyy-MM-dd'), time: isWholeDay ? null : local.toFormat('HH:mm') };
}

function dueMoment({ dueOn, dueAt }: TaskView, clock: UserClock): Moment | null {
  if (dueAt) return momentOf(dueAt, clock);
  return dueOn ? { date: dueOn, time: null } : null;
}

function reminderMoment({ remindAt, ridesInCheckIn }: TaskView, clock: UserClock): Moment | null {
  return remindAt ? momentOf(remindAt, clock, ridesInCheckIn) : null;
}

/** A stored task's time, in the terms in which it is edited. */
export function timeOfTask(task: TaskView, clock: UserClock): TaskTime | null {
  if (task.repeat) {
    const { startsOn, time, cadence } = task.repeat;
    return { date: startsOn, time, meaning: 'reminder', repeat: cadence };
  }
  const due = dueMoment(task, clock);
  if (due)
    return { ...due, meaning: task.isAppointment ? 'appointment' : 'deadline', repeat: null };
  const reminder =
    reminderMoment(task, clock) ?? (task.remindedAt && momentOf(task.remindedAt, clock));
  return reminder ? { ...reminder, meaning: 'reminder', repeat: null } : null;
}

function at(day: string, time: string | null): string {
  return time ? `${day} at ${formatLocalTime(time)}` : day;
}

/** `Tomorrow at 3:00 PM` */
function nearby({ date, time }: Moment, clock: UserClock): string {
  return at(formatDay(date, clock), time);
}

/** `Tue, Jan 12 at 3:00 PM`. A confirmation names the weekday, so that a misreading shows. */
function inFull({ date, time }: Moment, clock: UserClock): string {
  const day = inZone(date, clock);
  const isThisYear = day.hasSame(inZone(clock.now, clock), 'year');
  return at(day.toFormat(isThisYear ? 'ccc, LLL d' : 'ccc, LLL d, yyyy'), time);
}

function after(lead: string, when: string): string {
  return `${lead} ${when.replace(/^(Today|Tomorrow|Yesterday)/, (word) => word.toLowerCase())}`;
}

/** For a task that is not stored yet. */
export function describeTime(time: TaskTime, clock: UserClock): string {
  if (time.repeat) return at(describeCadence(time.repeat), time.time);
  return time.meaning === 'deadline' ? `Due ${inFull(time, clock)}` : inFull(time, clock);
}

/** The line under a task's title. */
export function whenLabel(task: TaskView, clock: UserClock): string | null {
  if (task.closedAt) {
    const closed = nearby(momentOf(task.closedAt, clock), clock);
    return after(task.status === 'done' ? 'Done' : 'Dropped', closed);
  }
  if (task.paused) return 'Paused';
  const due = dueMoment(task, clock);
  if (due) return task.isAppointment ? nearby(due, clock) : after('Due', nearby(due, clock));
  if (task.remindedAt) return after('Reminded', nearby(momentOf(task.remindedAt, clock), clock));
  const reminder = reminderMoment(task, clock);
  return reminder && nearby(reminder, clock);
}

/** What was stored for a task, for the toast that confirms it. */
export function confirmTiming(task: TaskView, clock: UserClock): string {
  const time = timeOfTask(task, clock);
  if (!time) return 'No reminder set.';
  const reminder = reminderMoment(task, clock);
  const stored = `${describeTime(time, clock)}.`;
  if (!reminder) return stored;
  const next = `${inFull(reminder, clock)}${reminder.time ? '' : ', in a check-in'}.`;
  if (time.repeat) return `${stored} Next: ${next}`;
  return time.meaning === 'reminder' ? `Reminder: ${next}` : `${stored} Reminder: ${next}`;
}
