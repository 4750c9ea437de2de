import { DateTime } from 'luxon';
import type { LocalTime } from '../../common/contracts/local-time.js';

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

/** An instant, or a `YYYY-MM-DD` day, on the user's clock. */
export function inZone(iso: string, { timezone }: UserClock): DateTime {
  return DateTime.fromISO(iso, { zone: timezone, locale: 'en-US' });
}

/** `3:00 PM` */
export function formatTime(instant: string, clock: UserClock): string {
  return inZone(instant, clock).toFormat('h:mm a');
}

/** `Today`, `Tomorrow` or `Tue, Jan 12`, for an instant or a `YYYY-MM-DD` day. */
export function formatDay(iso: string, clock: UserClock): string {
  const [time, now] = [inZone(iso, clock), inZone(clock.now, clock)];
  const days = Math.round(time.startOf('day').diff(now.startOf('day'), 'days').days);
  const format = time.hasSame(now, 'year') ? 'ccc, LLL d' : 'ccc, LLL d, yyyy';
  return NEARBY_DAYS.get(days) ?? time.toFormat(format);
}

/** `Tomorrow at 3:00 PM` */
export function formatDayAndTime(instant: string, clock: UserClock): string {
  return `${formatDay(instant, clock)} at ${formatTime(instant, clock)}`;
}

/** `15:00` as `3:00 PM` */
export function formatLocalTime(time: LocalTime): string {
  return DateTime.fromISO(time, { zone: 'utc', locale: 'en-US' }).toFormat('h:mm a');
}
