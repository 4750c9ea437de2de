import type { Weekday } from '../../common/contracts/local-time.js';
import type { Cadence } from '../../common/contracts/repeat.js';

const MAX_INTERVAL = 365;

/** A cadence in a form. It remembers the choices for every unit, and may be half typed. */
export interface CadenceDraft {
  unit: Cadence['unit'] | 'never';
  every: string;
  weekdays: Weekday[];
  day: number;
}

/** What the cadence leaves open is taken from `around`, the day it would start. */
export function draftCadence(
  cadence: Cadence | null,
  around: { weekday: Weekday; day: number },
): CadenceDraft {
  const blank = { unit: 'never' as const, weekdays: [around.weekday], day: around.day };
  return { ...blank, ...cadence, every: String(cadence?.every ?? 1) };
}

export function cadenceProblem({ unit, every, weekdays }: CadenceDraft): string | null {
  if (unit === 'never') return null;
  const count = Number(every);
  if (!Number.isInteger(count) || count < 1 || count > MAX_INTERVAL) {
    return `Repeat every 1 to ${MAX_INTERVAL} ${unit}s`;
  }
  return unit === 'week' && weekdays.length === 0 ? 'Choose at least one day' : null;
}

export function cadenceOf({ unit, weekdays, day, ...draft }: CadenceDraft): Cadence | null {
  const every = Number(draft.every);
  if (unit === 'never') return null;
  if (unit === 'week') return { unit, every, weekdays: weekdays.toSorted() };
  return unit === 'month' ? { unit, every, day } : { unit, every };
}
