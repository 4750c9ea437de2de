import type { LocalDate } from '../../../common/contracts/local-time.js';
import {
  addDays,
  after,
  dateIn,
  elapsed,
  HOUR,
  instantAt,
  MINUTE,
  MINUTES_A_DAY,
  minutesOf,
  timeOf,
  wallClock,
} from '../../platform/local-time.js';
import { NOON } from './calendar.js';
import { MORNING } from './day-parts.js';
import { inMinutes, movedBy, NO_TIME, type Length } from './lengths.js';
import { isInstant, namesDay, namesTime, type Parts } from './parts.js';
import { resolveClock, WAKING } from './resolve-clock.js';
import { movedCadence, resolveDays, type DayChoices } from './resolve-days.js';
import type { Moment, When } from './when.js';

/** Until this time, a writer who is still up has not reached "tomorrow". */
export const DAY_STARTS = '04:00';
/** Whoever is texting now will still be awake this much later. */
const STILL_AWAKE = 2 * HOUR;
/** "Tonight", said at night, is the first quarter hour that is at least this far off. */
const SHORTLY = 20 * MINUTE;
const QUARTER_HOUR = 15 * MINUTE;

const DAYS_TRIED = 3;
/** After this time, a repeat with no time of day has missed today. */
const DAY_IS_SPENT = '18:00';
const FURTHEST_MINUTES = 100 * 366 * MINUTES_A_DAY;

const PLAIN = {
  time: null,
  namesDay: true,
  otherTime: null,
  inMinutes: null,
  lastDate: null,
  repeat: null,
  isPast: false,
};

interface Candidate {
  /** The day that was named, which a late hour or an offset may have left behind. */
  day: LocalDate;
  minutes: number;
  at: Date;
}

function fromNow(ahead: Length, { now, zone }: Moment): When {
  const { date, time } = wallClock(now, zone);
  const total = inMinutes(ahead);
  const start = total === ahead.minutes ? now : instantAt(movedBy(date, ahead), time, zone);
  return {
    ...PLAIN,
    ...wallClock(after(start, ahead.minutes * MINUTE), zone),
    inMinutes: total >= 0 && total < MINUTES_A_DAY ? total : null,
    isPast: total < 0,
  };
}

function onDay(
  { dates, lastDate, cadence }: DayChoices,
  shift: Length,
  earliest: LocalDate,
): When | null {
  const day =
    dates.find((date) => movedBy(date, shift) >= earliest) ?? (lastDate ? dates[0] : dates.at(-1));
  if (!day) return null;
  const date = movedBy(day, shift);
  return {
    ...PLAIN,
    date,
    lastDate: lastDate && date === day ? lastDate : null,
    repeat: cadence ? movedCadence(cadence, day, date) : null,
    isPast: date < earliest,
  };
}

/** A `When` holds a wall-clock time, which in a repeated hour means the first of the two. */
function asStored(at: Date, zone: string): Date {
  const { date, time } = wallClock(at, zone);
  return instantAt(date, time, zone);
}

function instantOf(day: LocalDate, minutes: number, parts: Parts, moment: Moment): Date {
  const { zone, shift = NO_TIME } = parts;
  const date = addDays(movedBy(day, shift), Math.floor(minutes / MINUTES_A_DAY));
  const at = instantAt(date, timeOf(minutes), zone ?? moment.zone);
  return zone || shift.minutes ? asStored(after(at, shift.minutes * MINUTE), moment.zone) : at;
}

/** A bare hour is the next one at which a person is plausibly awake. */
function nextAwake(candidates: Candidate[], now: Date): Candidate | undefined {
  return candidates
    .toSorted((first, second) => elapsed(second.at, first.at))
    .find(({ at, minutes }) => at >= now && (minutes >= WAKING || elapsed(now, at) <= STILL_AWAKE));
}

/** A time shortly ahead, when the usual time for a part of the day has gone but the part has not. */
function stillGoing(parts: Parts, [first]: Candidate[], moment: Moment): Candidate | undefined {
  const { now, zone } = moment;
  const { dayPart, clock, repeat, shift } = parts;
  if (!first || !dayPart || clock || repeat || shift || first.at >= now) return undefined;
  // "In the morning", said in the morning, is tomorrow's.
  if (dayPart === MORNING && !parts.relativeDays) return undefined;
  if (instantOf(first.day, dayPart.ends, parts, moment) <= now) return undefined;
  const at = new Date(Math.ceil((now.getTime() + SHORTLY) / QUARTER_HOUR) * QUARTER_HOUR);
  return { ...first, at: asStored(at, zone) > now ? at : after(at, HOUR) };
}

/** The first few days that have not gone, or failing that the latest. */
function daysWorthTrying(parts: Parts, { dates }: DayChoices, today: LocalDate): LocalDate[] {
  // In the small hours, "tonight" began yesterday.
  const earliest = addDays(today, parts.relativeDays ? -1 : 0);
  const index = dates.findIndex((date) => movedBy(date, parts.shift ?? NO_TIME) >= earliest);
  return index < 0 ? dates.slice(-1) : dates.slice(index, index + DAYS_TRIED);
}

function atTime(parts: Parts, days: DayChoices, readings: number[], moment: Moment): When | null {
  const { now } = moment;
  const { zone = moment.zone, shift = NO_TIME } = parts;
  const dates = daysWorthTrying(parts, days, dateIn(now, zone));
  const isBare = !namesDay(parts) && !parts.repeat;
  // With no day to run over from, "1 at night" is simply the next 01:00.
  const hasOwnDay = !isBare && days.cadence?.unit !== 'day';
  const candidates = readings
    .map((minutes) => (hasOwnDay ? minutes : minutes % MINUTES_A_DAY))
    .flatMap((minutes) =>
      dates.map((day) => ({ day, minutes, at: instantOf(day, minutes, parts, moment) })),
    );
  const isBareHour = isBare && readings.length > 1;
  const chosen =
    stillGoing(parts, candidates, moment) ??
    (isBareHour ? nextAwake(candidates, now) : candidates.find(({ at }) => at >= now)) ??
    candidates[0];
  if (!chosen) return null;

  const { date, time } = wallClock(chosen.at, moment.zone);
  // A repeat keeps the time that was asked for, even if a clock change skips its first occurrence.
  const keepsTime = days.cadence && zone === moment.zone;
  return {
    date,
    time: keepsTime ? timeOf(chosen.minutes + shift.minutes) : time,
    namesDay: !isBare,
    otherTime: readings.length > 1 ? timeOf(minutesOf(time) + NOON) : null,
    inMinutes: null,
    lastDate: days.lastDate && days.lastDate >= date ? days.lastDate : null,
    repeat: days.cadence ? movedCadence(days.cadence, chosen.day, date) : null,
    isPast: chosen.at < now,
  };
}

/** Fills in what the parts leave unsaid, so as to land on the next moment that fits them. */
export function resolve(parts: Parts, moment: Moment): When | null {
  if (!namesDay(parts) && !namesTime(parts) && !parts.repeat) return null;
  if (Math.abs(inMinutes(parts.ahead ?? parts.shift ?? NO_TIME)) > FURTHEST_MINUTES) return null;
  if (parts.ahead && isInstant(parts)) return fromNow(parts.ahead, moment);
  const { date: today, time } = wallClock(moment.now, parts.zone ?? moment.zone);
  const readings = resolveClock(parts);
  // A bare "Monday", said on a Monday, is next week's, unless that day has yet to begin.
  const skipsToday = readings.length === 0 && time >= DAY_STARTS;
  const days = resolveDays(parts, today, addDays(today, skipsToday ? 1 : 0));
  if (readings.length > 0) return atTime(parts, days, readings, moment);
  const isSpent = parts.repeat !== undefined && time >= DAY_IS_SPENT;
  return onDay(days, parts.shift ?? NO_TIME, addDays(today, isSpent ? 1 : 0));
}
