import { describeRule, type RuleStyle } from '../../../common/contracts/cadence.js';
import type { Days, LocalDate, LocalTime, Weekday } from '../../../common/contracts/local-time.js';
import type { Repeat } from '../../../common/contracts/repeat.js';
import { dateIn, daysBetween, wallClock, weekdayOf } from '../../platform/local-time.js';
import { joinWithAnd } from './phrasing.js';

const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const NEARBY_DAYS: Record<number, string> = { [-1]: 'yesterday', 0: 'today', 1: 'tomorrow' };

/** `3:00 PM` */
export function formatTime(time: LocalTime): string {
  const hour = Number(time.slice(0, 2));
  return `${hour % 12 || 12}:${time.slice(3)} ${hour < 12 ? 'AM' : 'PM'}`;
}

/** `Tue Jan 12`, with the year when that is over 11 months from today. */
export function formatDay(date: LocalDate, today: LocalDate): string {
  const day = `${shortWeekday(weekdayOf(date))} ${monthName(date)} ${Number(date.slice(8))}`;
  return isOverElevenMonths(date, today) ? `${day}, ${date.slice(0, 4)}` : day;
}

/** `Tue Jan 12 at 3:00 PM` */
export function formatMoment(instant: Date, zone: string, now: Date): string {
  const { date, time } = wallClock(instant, zone);
  return `${formatDay(date, dateIn(now, zone))} at ${formatTime(time)}`;
}

/** `tomorrow` or `Tue Jan 12`. For mentions in passing: a confirmation always names the weekday. */
export function formatNearbyDay(date: LocalDate, today: LocalDate): string {
  return NEARBY_DAYS[daysBetween(today, date)] ?? formatDay(date, today);
}

/** `3:00 PM` if that is today, and otherwise `tomorrow at 3:00 PM` or the like. */
export function formatNearbyMoment(instant: Date, zone: string, now: Date): string {
  const { date, time } = wallClock(instant, zone);
  const today = dateIn(now, zone);
  const clock = formatTime(time);
  return date === today ? clock : `${formatNearbyDay(date, today)} at ${clock}`;
}

export function formatSpan({ first, last }: Days, today: LocalDate): string {
  const start = formatNearbyDay(first, today);
  return first === last ? start : `${start} through ${formatNearbyDay(last, today)}`;
}

/** `Saturday and Sunday`, or `Mon, Wed and Fri` when there are more. */
export function formatWeekdays(weekdays: readonly Weekday[]): string {
  const days = [...new Set(weekdays)].sort();
  return joinWithAnd(days.map(days.length > 2 ? shortWeekday : weekdayName));
}

/** `Los Angeles time` */
export function formatZone(zone: string): string {
  const isPlace = zone.includes('/') && !/^Etc\//.test(zone);
  return isPlace ? `${zone.replace(/.*\//, '').replaceAll('_', ' ')} time` : zone;
}

/** `every weekday at 8:00 AM, until Fri Jan 29` */
export function describeRepeat(repeat: Repeat, style: Partial<RuleStyle> = {}): string {
  return describeRule(repeat, {
    day: (date) => formatDay(date, repeat.startsOn),
    time: formatTime,
    sentence: { listWeekdays: formatWeekdays, month: monthName(repeat.startsOn) },
    ...style,
  });
}

function weekdayName(weekday: Weekday): string {
  return WEEKDAYS[weekday - 1] ?? '';
}

function shortWeekday(weekday: Weekday): string {
  return weekdayName(weekday).slice(0, 3);
}

function monthName(date: LocalDate): string {
  return MONTHS[Number(date.slice(5, 7)) - 1] ?? '';
}

function isOverElevenMonths(date: LocalDate, today: LocalDate): boolean {
  // The day of the month counts as a fraction, so that it only decides at exactly 11 months.
  const inMonths = (day: LocalDate): number =>
    Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) + Number(day.slice(8)) / 32;
  return Math.abs(inMonths(date) - inMonths(today)) > 11;
}
