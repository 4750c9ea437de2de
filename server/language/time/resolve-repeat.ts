import type { Days, LocalDate } from '../../../common/contracts/local-time.js';
import { MOST_EXCEPTIONS, tidyCadence, type Cadence } from '../../../common/contracts/repeat.js';
import {
  addDays,
  instantAt,
  MINUTES_A_DAY,
  minutesOf,
  timeOf,
  wallClock,
} from '../../platform/local-time.js';
import { NOON } from './calendar.js';
import { movedBy } from './lengths.js';
import { namesDay, repeats, type Parts } from './parts.js';
import { resolveClock } from './resolve-clock.js';
import { resolve } from './resolve.js';
import type { Moment, When } from './when.js';

const ALL_WEEK = [1, 2, 3, 4, 5, 6, 7];
/** The hours of a repeat within the day, when nobody says. */
const USUAL_START = 8 * 60;
const USUAL_END = 20 * 60;
const LATEST_END = 22 * 60;
/** A gap this long is a medicine's, so it goes round the clock, starting so as to spare the night. */
const ROUND_THE_CLOCK: Partial<Record<number, number>> = { 360: 6 * 60, 480: 7 * 60, 720: 8 * 60 };

/** In minutes after midnight. `last` may run on past 1440. */
interface Hours {
  first: number;
  last: number;
  gap: number;
}

function hoursOf(parts: Parts, { now, zone }: Moment): Hours | null {
  const { everyMinutes, perDay = 0, clock, lastClock, dayPart, lasts } = parts;
  const spread = (length: number): number => Math.floor(length / (perDay - 1) / 5) * 5;
  const usualGap = everyMinutes ?? (perDay && spread(USUAL_END - USUAL_START));
  if (!usualGap) return null;

  const roundFrom = everyMinutes && !dayPart && !lastClock ? ROUND_THE_CLOCK[usualGap] : undefined;
  const [said] = clock ? resolveClock(parts) : [];
  const soon = lasts?.minutes ? minutesOf(wallClock(now, zone).time) + usualGap : undefined;
  const first =
    (said ?? soon ?? roundFrom ?? Math.max(USUAL_START, dayPart?.starts ?? 0)) % MINUTES_A_DAY;

  if (lastClock) {
    const step = lastClock.eitherHalf ? NOON : MINUTES_A_DAY;
    const least = first + (lastClock.eitherHalf && everyMinutes ? everyMinutes : 0);
    const readings = [0, 1, 2, 3].map((steps) => lastClock.minutes + steps * step);
    const end = readings.find((minutes) => minutes > least) ?? first;
    const last = Math.min(end, first + MINUTES_A_DAY - 1);
    const gap = everyMinutes ?? Math.min(NOON, Math.max(30, spread(last - first)));
    return { first, last, gap };
  }
  const ends = [
    lasts?.minutes && first + Math.min(lasts.minutes, MINUTES_A_DAY) - usualGap,
    perDay && first + usualGap * (perDay - 1),
    roundFrom && first + MINUTES_A_DAY - usualGap,
    dayPart && !clock && Math.min(dayPart.ends, LATEST_END),
    first + usualGap <= USUAL_END && USUAL_END,
  ];
  return {
    first,
    last: ends.find(Boolean) || Math.max(first + usualGap, MINUTES_A_DAY - 1),
    gap: usualGap,
  };
}

/** "Every day except Sunday" is weekly, on the other six. */
function withoutDaysOff(parts: Parts): Parts {
  const { repeat = { unit: 'day', every: 1 }, except = [] } = parts;
  const off = except.flatMap((each) => (isWeekdaysOnly(each) ? (each.weekdays ?? []) : []));
  const isDaily = repeat.unit === 'day' && repeat.every === 1;
  if (off.length === 0 || (!isDaily && repeat.unit !== 'week')) return { ...parts, repeat };
  const weekdays = (parts.weekdays ?? ALL_WEEK).filter((weekday) => !off.includes(weekday));
  if (weekdays.length === 0) return { ...parts, repeat };
  const rest = except.filter((each) => !isWeekdaysOnly(each));
  return { ...parts, repeat: { unit: 'week', every: repeat.every }, weekdays, except: rest };
}

function isWeekdaysOnly({ weekdays, ...rest }: Parts): boolean {
  return Boolean(weekdays) && !namesDay(rest);
}

/** "Until Friday" is the coming Friday, unless the repeat starts after that. */
function daysFor(parts: Parts, start: LocalDate, moment: Moment): Days | null {
  const { repeat: _, ...once } = parts;
  const coming = resolve(once, moment);
  const later = { ...moment, now: instantAt(start, '12:00', moment.zone) };
  const when = coming && coming.date < start ? resolve(once, later) : coming;
  return when && { first: when.date, last: when.lastDate ?? when.date };
}

function lastDayOf(parts: Parts, start: LocalDate, moment: Moment): LocalDate | undefined {
  const { until, through, lasts, span, edge, repeat, isStart } = parts;
  if (until) return daysFor(until, start, moment)?.first;
  if (through) return daysFor(through, start, moment)?.last;
  if (lasts) return lasts.minutes ? start : addDays(movedBy(start, lasts), -1);
  // "Every day this week" and "every hour tomorrow" say when it ends too.
  if (isStart || edge || repeat?.unit === 'month') return undefined;
  return span?.last ?? (!repeat && namesDay(parts) ? start : undefined);
}

/** Like `resolve`, with all that the parts say of a repeat: its hours, its exceptions and its end. */
export function resolveWhole(said: Parts, moment: Moment): When | null {
  if (!repeats(said)) return resolve(said, moment);
  const parts = withoutDaysOff(said);
  const hours = hoursOf(parts, moment);
  // A day counts for as long as its last time is still to come.
  const latest = hours && { minutes: Math.min(hours.last, MINUTES_A_DAY - 1), eitherHalf: false };
  const when = resolve(
    latest ? { ...parts, clock: latest, dayPart: undefined, zone: undefined } : parts,
    moment,
  );
  if (!when?.repeat) return when;

  const except = (parts.except ?? []).flatMap((each) =>
    each.span && Object.keys(each).length === 1
      ? each.span
      : (daysFor(each, when.date, moment) ?? []),
  );
  const repeat: Cadence = tidyCadence({
    ...when.repeat,
    afterDone: parts.afterDone && !hours,
    everyMinutes: hours?.gap,
    lastTime: hours && timeOf(hours.last),
    except: except.slice(0, MOST_EXCEPTIONS),
    until: lastDayOf(said, when.date, moment),
    times: parts.times,
  });
  return { ...when, repeat, ...(hours && { time: timeOf(hours.first), otherTime: null }) };
}
