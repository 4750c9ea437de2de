import { MINUTES_A_DAY } from '../../platform/local-time.js';
import { NOON } from './calendar.js';
import type { Clock, DayPart, Parts } from './parts.js';

/** A bare hour before this is taken to be in the afternoon. */
export const WAKING = 7 * 60;

/** The reading of a clock time that is inside the part of the day, if there is one. */
export function readingWithin(
  { minutes, eitherHalf }: Clock,
  { starts, ends }: DayPart,
): number | undefined {
  const readings = [minutes, ...(eitherHalf ? [minutes + NOON] : []), minutes + MINUTES_A_DAY];
  return readings.find((reading) => reading >= starts && reading <= ends);
}

function readingIn(clock: Clock, part: DayPart): number {
  const { minutes, eitherHalf } = clock;
  if (part.usual < NOON && part.ends <= NOON) return minutes;
  if (eitherHalf) return readingWithin(clock, part) ?? minutes + NOON;
  const runsOver = part.ends > MINUTES_A_DAY && minutes < WAKING;
  return runsOver ? minutes + MINUTES_A_DAY : minutes;
}

/** The minutes after midnight that the parts could mean: none, one, or two with the likelier first. */
export function resolveClock({ clock, dayPart, hint, edge, span, repeat }: Parts): number[] {
  if (!clock) {
    if (dayPart) return [dayPart.usual];
    return edge === 'end' && !span && !repeat ? [MINUTES_A_DAY - 1] : [];
  }
  if (dayPart) return [readingIn(clock, dayPart)];
  if (!clock.eitherHalf) return [clock.minutes];
  const hinted = hint && readingWithin(clock, hint);
  if (hinted !== undefined && hinted < MINUTES_A_DAY) return [hinted];
  const readings = [clock.minutes, clock.minutes + NOON];
  return clock.minutes < WAKING ? readings.reverse() : readings;
}
