import type { LocalTime, TimeRange } from '../../common/contracts/local-time.js';

const MINUTES_A_DAY = 24 * 60;
/** Quiet hours that begin after a check-in leave time to answer it. */
const MINUTES_TO_ANSWER = 30;

/** Counts forwards, past midnight if need be. */
function minutesBetween(from: LocalTime, to: LocalTime): number {
  const elapsed = Date.parse(`1970-01-02T${to}Z`) - Date.parse(`1970-01-01T${from}Z`);
  return (elapsed / 60_000) % MINUTES_A_DAY;
}

function plusMinutes(time: LocalTime, minutes: number): LocalTime {
  return new Date(Date.parse(`1970-01-01T${time}Z`) + minutes * 60_000).toISOString().slice(11, 16);
}

export function isQuietAt(time: LocalTime, { start, end }: TimeRange): boolean {
  return minutesBetween(start, time) < minutesBetween(start, end);
}

/** The longest stretch of `quiet` that holds none of `times`. Empty when no stretch is left. */
export function quietHoursAround(quiet: TimeRange, times: readonly LocalTime[]): TimeRange {
  const cuts = times
    .filter((time) => isQuietAt(time, quiet))
    .map((time) => minutesBetween(quiet.start, time))
    .sort((first, second) => first - second);

  let longest = { from: 0, to: 0 };
  let from = 0;
  for (const to of [...cuts, minutesBetween(quiet.start, quiet.end)]) {
    if (to - from > longest.to - longest.from) longest = { from, to };
    from = to + MINUTES_TO_ANSWER;
  }
  return {
    start: plusMinutes(quiet.start, longest.from),
    end: plusMinutes(quiet.start, longest.to),
  };
}
