import type {
  LocalDate,
  LocalTime,
  TimeRange,
  Weekday,
} from '../../common/contracts/local-time.js';
import { offsetAt } from './zone-offsets.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const MINUTES_A_DAY = 24 * 60;

export function after(instant: Date, milliseconds: number): Date {
  return new Date(instant.getTime() + milliseconds);
}

export function elapsed(from: Date, to: Date): number {
  return to.getTime() - from.getTime();
}

export function earliest(instants: readonly (Date | null)[]): Date | null {
  return instants.reduce((first, at) => (at && (!first || at < first) ? at : first), null);
}

export function later(first: Date, second: Date | null): Date {
  return second && second > first ? second : first;
}

export function wallClock(instant: Date, zone: string): { date: LocalDate; time: LocalTime } {
  const iso = after(instant, offsetAt(instant.getTime(), zone)).toISOString();
  return { date: iso.slice(0, 10), time: iso.slice(11, 16) };
}

export function dateIn(instant: Date, zone: string): LocalDate {
  return wallClock(instant, zone).date;
}

/** A time that a clock change skips moves forward; one that it repeats is the first of the two. */
export function instantAt(date: LocalDate, time: LocalTime, zone: string): Date {
  const onTheWall = Date.parse(`${date}T${time}Z`);
  const [before, since] = [offsetAt(onTheWall - DAY, zone), offsetAt(onTheWall + DAY, zone)];
  const fits = (offset: number): boolean => offsetAt(onTheWall - offset, zone) === offset;
  return new Date(onTheWall - (fits(before) || !fits(since) ? before : since));
}

export function addDays(date: LocalDate, days: number): LocalDate {
  return after(new Date(date), days * DAY)
    .toISOString()
    .slice(0, 10);
}

export function daysBetween(from: LocalDate, to: LocalDate): number {
  return elapsed(new Date(from), new Date(to)) / DAY;
}

export function weekdayOf(date: LocalDate): Weekday {
  return new Date(date).getUTCDay() || 7;
}

export function minutesOf(time: LocalTime): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

/** The wall-clock time so many minutes after midnight, wrapping around the day. */
export function timeOf(minutes: number): LocalTime {
  return new Date(minutes * MINUTE).toISOString().slice(11, 16);
}

export function isWithin(time: LocalTime, { start, end }: TimeRange): boolean {
  return start <= end ? time >= start && time < end : time >= start || time < end;
}

/** Fields of a row that were stored as JSON, which made strings of the instants among them. */
export function withInstants(stored: object): object {
  const fields = Object.entries(stored).map(([name, value]: [string, unknown]) => [
    name,
    /(?:At|Until)$/.test(name) && typeof value === 'string' ? new Date(value) : value,
  ]);
  return Object.fromEntries(fields) as object;
}
