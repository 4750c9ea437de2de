import type { LocalDate, Weekday } from '../../../common/contracts/local-time.js';
import { addDays, weekdayOf } from '../../platform/local-time.js';

/** As a day of the month, the last day of any month. */
export const LAST_DAY = 31;
export const NOON = 12 * 60;

export const [MONDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY] = [1, 4, 5, 6, 7];

export interface DayRange {
  first: LocalDate;
  last: LocalDate;
}

export function yearOf(date: LocalDate): number {
  return Number(date.slice(0, 4));
}

export function monthOf(date: LocalDate): number {
  return Number(date.slice(5, 7));
}

export function dayOf(date: LocalDate): number {
  return Number(date.slice(8));
}

/** A month outside 1 to 12 runs into another year. A short month gives its last day. */
export function dateOf(year: number, month: number, day: number): LocalDate {
  const instant = Math.min(Date.UTC(year, month - 1, day), Date.UTC(year, month, 0));
  return new Date(instant).toISOString().slice(0, 10);
}

export function addMonths(date: LocalDate, months: number, day = dayOf(date)): LocalDate {
  return dateOf(yearOf(date), monthOf(date) + months, day);
}

export function daysFrom(first: LocalDate, count: number): LocalDate[] {
  return Array.from({ length: count }, (_, index) => addDays(first, index));
}

export function onOrAfter(date: LocalDate, weekday: Weekday): LocalDate {
  return addDays(date, (weekday - weekdayOf(date) + 7) % 7);
}

/** That weekday in the date's own week, which starts on Monday. */
export function inWeekOf(date: LocalDate, weekday: Weekday): LocalDate {
  return addDays(date, weekday - weekdayOf(date));
}

/** The nth such weekday in the date's month. An `nth` of -1 is the last. */
export function nthWeekday(date: LocalDate, weekday: Weekday, nth: number): LocalDate {
  const earliest =
    nth > 0
      ? addDays(addMonths(date, 0, 1), 7 * (nth - 1))
      : addDays(addMonths(date, 0, LAST_DAY), -6);
  return onOrAfter(earliest, weekday);
}

/** Leap days can be eight years apart. */
const YEARS_SEARCHED = 9;

/** The coming date of a yearly event, or with a `step` of -1 the latest that has gone. */
export function nearestYearly(
  dateIn: (year: number) => LocalDate | null,
  today: LocalDate,
  step: number,
): LocalDate | null {
  for (let years = 0; years < YEARS_SEARCHED; years += 1) {
    const date = dateIn(yearOf(today) + (step < 0 ? -years : years));
    if (date && (step < 0 ? date < today : date >= addDays(today, step))) return date;
  }
  return null;
}
