import { elapsed, later, MINUTE } from '../../platform/local-time.js';
import type { Period } from './events.js';

const QUARTER_HOUR = 15 * MINUTE;

export function nextQuarterHour(at: Date): Date {
  return new Date(Math.ceil(at.getTime() / QUARTER_HOUR) * QUARTER_HOUR);
}

/** The stretches of a period that nothing takes, and that last at least so many minutes. */
export function gapsIn(period: Period, taken: readonly Period[], minutes: number): Period[] {
  const gaps: Period[] = [];
  let from = period.from;
  for (const next of taken.toSorted((a, b) => elapsed(b.from, a.from))) {
    gaps.push({ from, to: next.from < period.to ? next.from : period.to });
    from = later(from, next.to);
  }
  gaps.push({ from, to: period.to });
  return gaps.filter((gap) => elapsed(gap.from, gap.to) >= minutes * MINUTE);
}
