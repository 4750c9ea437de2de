import type { LocalTime, TimeRange } from '../../../common/contracts/local-time.js';
import { isQuietAt, quietHoursAround } from '../../shared/quiet-hours.js';

const HOURS_IN_PERIOD = 6;
const FIRST_HOURS = { morning: 6, afternoon: 12, evening: 18, midnight: 0 };

export type Period = keyof typeof FIRST_HOURS;

export function hoursOf(period: Period): LocalTime[] {
  return Array.from(
    { length: HOURS_IN_PERIOD },
    (_, index) => `${String(FIRST_HOURS[period] + index).padStart(2, '0')}:00`,
  );
}

export function periodOf(time: LocalTime): Period | null {
  return (
    (Object.keys(FIRST_HOURS) as Period[]).find((period) => hoursOf(period).includes(time)) ?? null
  );
}

/** Quiet hours that leave the window free, or null if it already is. */
export function quietHoursFreeing(
  period: Period,
  { start, end }: TimeRange,
  quiet: TimeRange,
): TimeRange | null {
  const hours = hoursOf(period).filter((hour) => hour >= start && hour <= end);
  const overlaps = hours.some((hour) => hour < end && isQuietAt(hour, quiet));
  return overlaps ? quietHoursAround(quiet, hours) : null;
}
