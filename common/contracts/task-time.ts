import { DateTime } from 'luxon';
import { asSimple } from './repeat.js';
import type { ApiTime, TaskTime, TaskView } from './tasks.js';

/** The API sends instants as strings, and the server holds them as dates. */
type Instant = string | Date;

type TimedTask = Pick<TaskView, 'fullRepeat' | 'dueOn' | 'isAppointment' | 'ridesInCheckIn'> &
  Record<'dueAt' | 'remindAt' | 'remindedAt', Instant | null>;

export type Moment = Pick<TaskTime, 'date' | 'time'>;

export function momentOf(instant: Instant, zone: string): Moment {
  const local = DateTime.fromJSDate(new Date(instant), { zone }).setLocale('en-US');
  return { date: local.toFormat('yyyy-MM-dd'), time: local.toFormat('HH:mm') };
}

export function dueMoment({ dueOn, dueAt }: TimedTask, zone: string): Moment | null {
  if (dueAt) return momentOf(dueAt, zone);
  return dueOn ? { date: dueOn, time: null } : null;
}

export function reminderMoment(task: TimedTask, zone: string): Moment | null {
  if (!task.remindAt) return null;
  const moment = momentOf(task.remindAt, zone);
  return task.ridesInCheckIn ? { ...moment, time: null } : moment;
}

/** A task's time as a whole, the way a form or a spreadsheet holds it. */
export function timeOfTask(task: TimedTask, zone: string): TaskTime | null {
  if (task.fullRepeat) {
    const { startsOn, time, cadence } = task.fullRepeat;
    return { date: startsOn, time, meaning: 'reminder', repeat: cadence };
  }
  const due = dueMoment(task, zone);
  if (due) {
    return { ...due, meaning: task.isAppointment ? 'appointment' : 'deadline', repeat: null };
  }
  const reminder =
    reminderMoment(task, zone) ?? (task.remindedAt && momentOf(task.remindedAt, zone));
  return reminder ? { ...reminder, meaning: 'reminder', repeat: null } : null;
}

export function toApiTime({ repeat, ...time }: TaskTime): ApiTime {
  const simple = repeat && asSimple(repeat);
  return { ...time, repeat: simple, ...(repeat && !simple && { fullRepeat: repeat }) };
}

export function fromApiTime({ fullRepeat, repeat, ...time }: ApiTime): TaskTime {
  return { ...time, repeat: fullRepeat ?? repeat };
}
