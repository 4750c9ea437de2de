import { periodOf, type Period } from '../../integrations/calendar/events.js';
import type { EventTime } from '../../integrations/capabilities/calendar.js';
import { addDays, dateIn, DAY, elapsed, wallClock } from '../../platform/local-time.js';
import type { Speaker } from '../../language/wording/speaker.js';
import { formatDay, formatMoment, formatTime } from '../../language/wording/times.js';

type Where = Pick<Speaker, 'now' | 'zone'>;

export function clockAt(instant: Date, zone: string): string {
  return formatTime(wallClock(instant, zone).time);
}

/** `1:00-2:00 PM`, or `11:00 AM-1:00 PM` */
export function formatHours({ from, to }: Period, zone: string): string {
  const [start, end] = [clockAt(from, zone), clockAt(to, zone)];
  if (start === end) return start;
  const sharesHalf = start.endsWith(end.slice(-2)) && elapsed(from, to) < DAY / 2;
  return `${sharesHalf ? start.slice(0, -3) : start}-${end}`;
}

/** `Fri Jan 15, 1:00-2:00 PM`, or `Fri Jan 15, all day` */
export function formatEventTime(time: EventTime, { now, zone }: Where): string {
  const today = dateIn(now, zone);
  const period = periodOf(time, zone);
  const day = formatDay(dateIn(period.from, zone), today);
  if (time.isAllDay) {
    const last = addDays(time.end, -1);
    return last > time.start ? `${day} through ${formatDay(last, today)}` : `${day}, all day`;
  }
  return elapsed(period.from, period.to) < DAY
    ? `${day}, ${formatHours(period, zone)}`
    : `${formatMoment(period.from, zone, now)} to ${formatMoment(period.to, zone, now)}`;
}

/** An event's hours as seen from one of its days. Null when it takes the whole of that day. */
export function hoursWithin(time: EventTime, day: Period, zone: string): string | null {
  const { from, to } = periodOf(time, zone);
  if (from <= day.from && to >= day.to) return null;
  if (from < day.from) return `until ${clockAt(to, zone)}`;
  return elapsed(from, to) < DAY ? formatHours({ from, to }, zone) : `from ${clockAt(from, zone)}`;
}
