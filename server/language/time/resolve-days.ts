import type { LocalDate } from '../../../common/contracts/local-time.js';
import type { Cadence } from '../../../common/contracts/repeat.js';
import { addDays, daysBetween, weekdayOf } from '../../platform/local-time.js';
import {
  addMonths,
  dayOf,
  daysFrom,
  FRIDAY,
  inWeekOf,
  LAST_DAY,
  monthOf,
  nthWeekday,
  onOrAfter,
  type DayRange,
} from './calendar.js';
import { movedBy } from './lengths.js';
import type { Parts } from './parts.js';

/** The days that the parts could mean, earliest first. The first that has not gone is the one. */
export interface DayChoices {
  dates: LocalDate[];
  lastDate?: LocalDate;
  cadence?: Cadence;
}

/** Every pairing of a weekday and a date up to the 30th comes round within this many months. */
const MONTHS_SEARCHED = 15;

function fallsOn({ weekdays }: Parts): (date: LocalDate) => boolean {
  return (date) => weekdays?.includes(weekdayOf(date)) ?? true;
}

function daysIn({ first, last }: DayRange): LocalDate[] {
  return daysFrom(first, daysBetween(first, last) + 1);
}

function edgeDays(span: DayRange, edge: Parts['edge']): LocalDate[] {
  const days = daysIn(span);
  const isWeek = days.length === 7;
  if (edge === 'start') return days;
  if (edge === 'middle') return days.slice(Math.floor((days.length - (isWeek ? 3 : 1)) / 2));
  // A week ends on Friday until Friday has gone.
  return days.slice(isWeek ? FRIDAY - 1 : -1);
}

function daysInMonths(parts: Parts, today: LocalDate): LocalDate[] {
  const { span, nth, dayOfMonth, weekdays: [weekday = 1] = [] } = parts;
  const months = Array.from({ length: span ? 1 : MONTHS_SEARCHED }, (_, index) =>
    addMonths(span?.first ?? today, index, 1),
  );
  if (nth)
    return months.flatMap((month) =>
      [nthWeekday(month, weekday, nth)].filter((date) => monthOf(date) === monthOf(month)),
    );
  const dates = months.map((month) => addMonths(month, 0, dayOfMonth));
  const agreeing = dates
    .filter((date) => date >= today && dayOf(date) === dayOfMonth)
    .filter(fallsOn(parts));
  return parts.weekdays && agreeing.length > 0 ? agreeing : dates;
}

function singleDays(parts: Parts, today: LocalDate, firstWeekday: LocalDate): DayChoices {
  const { date, relativeDays, ahead, span, weekdays, edge } = parts;
  if (date) return { dates: [date] };
  if (relativeDays) return { dates: relativeDays };
  if (ahead) {
    const reached = movedBy(today, ahead);
    return { dates: weekdays?.map((weekday) => inWeekOf(reached, weekday)) ?? [reached] };
  }
  if (parts.dayOfMonth ?? parts.nth) return { dates: daysInMonths(parts, today) };
  if (span && weekdays) {
    return { dates: daysIn(span).filter(fallsOn(parts)) };
  }
  if (span)
    return edge ? { dates: edgeDays(span, edge) } : { dates: daysIn(span), lastDate: span.last };
  if (!weekdays) return { dates: daysFrom(today, 3) };
  const [first = 1, second] = weekdays;
  const dates = daysFrom(firstWeekday, 15).filter(fallsOn(parts));
  const lastDate = second && onOrAfter(onOrAfter(firstWeekday, first), second);
  return lastDate && !parts.repeat
    ? { dates: [onOrAfter(firstWeekday, first), lastDate], lastDate }
    : { dates };
}

/** Those of a month's days, or of the days of it that are on the parts' weekdays. */
function nthDays(first: LocalDate, nths: number[], parts: Parts): LocalDate[] {
  const days = daysIn({ first, last: addMonths(first, 0, LAST_DAY) }).filter(fallsOn(parts));
  return nths
    .flatMap((nth) => days.at(nth < 0 ? nth : Math.min(nth, days.length) - 1) ?? [])
    .sort();
}

function repeating(
  parts: Parts,
  { unit, every }: NonNullable<Parts['repeat']>,
  starts: LocalDate[],
  today: LocalDate,
): DayChoices {
  const start = starts.find((date) => date >= today) ?? today;
  const { weekdays, dayOfMonth, edge } = parts;
  const nth = parts.nths ?? (parts.nth && parts.nth <= 4 ? [parts.nth] : null);
  if (unit === 'month' && nth) {
    const from = parts.date ?? parts.relativeDays?.[0] ?? parts.span?.first ?? today;
    const step = parts.span ? every : 1;
    const dates = [0, step, 2 * step].flatMap((months) =>
      nthDays(addMonths(from, months, 1), nth, parts),
    );
    return { dates: dates.filter((date) => date >= from), cadence: { unit, every, nth, weekdays } };
  }
  if (unit === 'month') {
    const day =
      dayOfMonth ?? (edge && { start: 1, middle: 15, end: LAST_DAY }[edge]) ?? dayOf(start);
    // "Every 3 months on the 5th" starts on the next 5th. A full date waits for its whole interval.
    const step = (dayOfMonth ?? edge) && !parts.span ? 1 : every;
    const dates = [0, step, 2 * step].map((months) => addMonths(start, months, day));
    return { dates: dates.filter((date) => date >= start), cadence: { unit, every, day } };
  }
  if (unit === 'day' && (weekdays?.length ?? 0) < 2)
    return { dates: daysFrom(start, 3), cadence: { unit, every } };
  const days = weekdays?.toSorted() ?? [edge === 'end' ? FRIDAY : weekdayOf(start)];
  return {
    dates: daysFrom(start, 15).filter(fallsOn({ weekdays: days })),
    cadence: { unit: 'week', every, weekdays: days },
  };
}

/** `firstWeekday` is the first day that a bare weekday may mean: today or tomorrow. */
export function resolveDays(parts: Parts, today: LocalDate, firstWeekday: LocalDate): DayChoices {
  const days = singleDays(parts, today, firstWeekday);
  return parts.repeat ? repeating(parts, parts.repeat, days.dates, today) : days;
}

/** The same repeat, when a zone, a late hour or an offset has moved its first day. */
export function movedCadence(cadence: Cadence, from: LocalDate, to: LocalDate): Cadence {
  if (from === to || cadence.unit === 'day' || cadence.nth) return cadence;
  if (cadence.unit === 'month')
    return { ...cadence, day: dayOf(addDays(to, 1)) === 1 ? LAST_DAY : dayOf(to) };
  const weekdays = (cadence.weekdays ?? []).map((weekday) =>
    weekdayOf(addDays(inWeekOf(from, weekday), daysBetween(from, to))),
  );
  return { ...cadence, weekdays: weekdays.sort() };
}
