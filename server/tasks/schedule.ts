import type { LocalDate } from '../../common/contracts/local-time.js';
import type { Cadence, Repeat } from '../../common/contracts/repeat.js';
import {
  addDays,
  after,
  dateIn,
  HOUR,
  instantAt,
  MINUTE,
  MINUTES_A_DAY,
  minutesOf,
  timeOf,
} from '../platform/local-time.js';
import type { Profile } from '../profiles/profile.entity.js';
import { firstCheckInOn, quietUntil } from '../profiles/daily-schedule.js';
import { occurrenceAfter, occurrenceFrom } from './occurrences.js';
import type { Task } from './task.entity.js';
import type { Timing } from '../language/timing.js';

/** Turns "Thursday at 3" into the fields that say when a task happens and when to remind. */

type Reminder = Pick<Task, 'remindAt' | 'remindOn'>;
export type Schedule = Reminder & Partial<Task>;

/** Check-ins and follow-ups wait this long after the user's last text. */
export const CONVERSATION_GAP = 10 * MINUTE;

const USUAL_LEAD_MINUTES = { appointment: 60, deadline: MINUTES_A_DAY };
/** Tried in turn when the usual warning would already be past. */
const SHORTER_LEAD_MINUTES = [60, 15, 0];
/** For someone whose every check-in falls in their quiet hours. */
const FALLBACK_TIME = '09:00';

/** Null when the time has already passed. */
export function scheduleFor(timing: Timing, profile: Profile, now: Date): Schedule | null {
  if (timing.repeat) return scheduleRepeat(timing, timing.repeat, profile, now);

  const at = instantOf(timing, profile, now);
  if (at ? at <= now : timing.date < dateIn(now, profile.timezone)) return null;

  if (timing.meaning === 'reminder') {
    return at ? exactly(at) : duringDay([timing.date], profile, now);
  }
  const isAppointment = timing.meaning === 'appointment';
  const usualLead = at || !isAppointment ? USUAL_LEAD_MINUTES[timing.meaning] : 0;
  const lead = timing.leadMinutes ?? usualLead;
  const dueOn = at ? dateIn(at, profile.timezone) : timing.date;
  const leadDay = addDays(dueOn, -Math.floor(lead / MINUTES_A_DAY));
  const due = { dueOn, dueAt: at, isAppointment };
  if (!at) return { ...due, ...duringDay([leadDay, dueOn], profile, now) };

  const warnings = [lead, ...SHORTER_LEAD_MINUTES].map((minutes) => after(at, -minutes * MINUTE));
  const warning = warnings.find((instant) => instant > now) ?? at;
  // A day's notice of something due at midnight should not itself arrive at midnight.
  const daytime =
    leadDay < dueOn && quietUntil(profile, warning) && inCheckIn(leadDay, profile, now);
  return { ...due, ...(daytime || exactly(warning)) };
}

export function minutesFromNow(minutes: number, now: Date): Date {
  return new Date((Math.floor(now.getTime() / MINUTE) + minutes) * MINUTE);
}

/** When a repeat's occurrence on `date` is reminded. */
export function occurrenceTime(repeat: Repeat, date: LocalDate, profile: Profile): Date {
  if (repeat.time) return instantAt(date, repeat.time, profile.timezone);
  return firstCheckInOn(profile, date, new Date(0)) ?? atFallbackTime(date, profile);
}

export function occurrence(repeat: Repeat, date: LocalDate, profile: Profile): Schedule {
  return { occurrenceOn: date, remindOn: date, remindAt: occurrenceTime(repeat, date, profile) };
}

export function ridesInCheckIn(task: Task): boolean {
  return task.remindOn !== null && !task.repeat?.time;
}

function scheduleRepeat(timing: Timing, cadence: Cadence, profile: Profile, now: Date): Schedule {
  const lead = timing.leadMinutes ?? 0;
  const time = timing.time && timeOf(Math.max(0, minutesOf(timing.time) - lead));
  const repeat = { cadence, startsOn: timing.date, time };
  const series = { repeat, dueOn: null, dueAt: null, isAppointment: false };

  const date = occurrenceFrom(repeat, dateIn(now, profile.timezone));
  const first = time ? occurrence(repeat, date, profile) : inCheckIn(date, profile, now);
  if (first?.remindAt && first.remindAt > now) return { ...series, occurrenceOn: date, ...first };
  return { ...series, ...occurrence(repeat, occurrenceAfter(repeat, date), profile) };
}

function instantOf({ date, time, inMinutes }: Timing, profile: Profile, now: Date): Date | null {
  if (inMinutes !== null) return minutesFromNow(Math.max(1, inMinutes), now);
  return time === null ? null : instantAt(date, time, profile.timezone);
}

function exactly(remindAt: Date): Reminder {
  return { remindAt, remindOn: null };
}

function inCheckIn(date: LocalDate, profile: Profile, now: Date): Reminder | null {
  const remindAt = firstCheckInOn(profile, date, after(now, CONVERSATION_GAP));
  return remindAt && { remindAt, remindOn: date };
}

/** In the next check-in of the first of these days that has one left; failing that, on its own. */
function duringDay(days: [LocalDate, ...LocalDate[]], profile: Profile, now: Date): Reminder {
  const riding = days.map((day) => inCheckIn(day, profile, now)).find(Boolean);
  if (riding) return riding;
  const alone = atFallbackTime(days[0], profile);
  return exactly(alone > now ? alone : minutesFromNow(HOUR / MINUTE, now));
}

function atFallbackTime(date: LocalDate, profile: Profile): Date {
  return instantAt(date, FALLBACK_TIME, profile.timezone);
}
