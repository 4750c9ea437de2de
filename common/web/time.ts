import { DateTime } from 'luxon';
import type { LocalTime } from '../contracts/local-time.js';

/** Where and when the user is. A profile is one. */
export interface UserClock {
  now: string;
  timezone: string;
}

const NEARBY_DAYS = new Map([
  [-1, 'Yesterday'],
  [0, 'Today'],
  [1, 'Tomorrow'],
]);

export const BROWSER_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** An instant, or a `YYYY-MM-DD` day, on the user's clock. */
export function inZone(iso: string, { timezone }: UserClock): DateTime {
  return DateTime.fromISO(iso, { zone: timezone, locale: 'en-US' });
}

/** `3:00 PM` */
export function formatTime(instant: string, clock: UserClock): string {
  return inZone(instant, clock).toFormat('h:mm a');
}

/** `Tue, Jan 12`, with the year if that is another, for an instant or a `YYYY-MM-DD` day. */
export function formatFullDay(iso: string, clock: UserClock): string {
  const day = inZone(iso, clock);
  const isThisYear = day.hasSame(inZone(clock.now, clock), 'year');
  return day.toFormat(isThisYear ? 'ccc, LLL d' : 'ccc, LLL d, yyyy');
}

/** `Today`, `Tomorrow` or `Tue, Jan 12` */
export function formatDay(iso: string, clock: UserClock): string {
  const today = inZone(clock.now, clock).startOf('day');
  const days = Math.round(inZone(iso, clock).startOf('day').diff(today, 'days').days);
  return NEARBY_DAYS.get(days) ?? formatFullDay(iso, clock);
}

/** `Tomorrow at 3:00 PM` */
export function formatDayAndTime(instant: string, clock: UserClock): string {
  return `${formatDay(instant, clock)} at ${formatTime(instant, clock)}`;
}

/** `15:00` as `3:00 PM` */
export function formatLocalTime(time: LocalTime): string {
  return DateTime.fromISO(time, { zone: 'utc', locale: 'en-US' }).toFormat('h:mm a');
}

/** `Jan 12, 2027, 3:00 PM`, in the browser's zone, unless one is given. */
export function formatInstant(instant: string, timeZone?: string): string {
  return new Date(instant).toLocaleString('en-US', {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone,
  });
}

/** A `YYYY-MM-DD` day as `Jan 12`. */
export function formatShortDay(day: string): string {
  return new Date(day).toLocaleDateString('en-US', {
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
  });
}

/** `Jan 12, 2027`, in the browser's zone. */
export function formatDate(instant: string): string {
  return new Date(instant).toLocaleDateString('en-US', { dateStyle: 'medium' });
}
