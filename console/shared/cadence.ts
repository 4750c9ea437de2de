import { Info } from 'luxon';
import type { Weekday } from '../../common/contracts/local-time.js';
import type { Cadence } from '../../common/contracts/repeat.js';

const MAX_INTERVAL = 365;
export const LAST_DAY = 31;

const ORDINAL_ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
const ordinals = new Intl.PluralRules('en-US', { type: 'ordinal' });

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

/** `3rd`, or `last day` */
export function describeDayOfMonth(day: number): string {
  return day === LAST_DAY ? 'last day' : `${day}${ORDINAL_ENDINGS[ordinals.select(day)] ?? 'th'}`;
}

/** `Every weekday`, `Every 2 weeks on Mon, Thu` or `Every month on the 3rd` */
export function describeCadence(cadence: Cadence): string {
  const isYearly = cadence.unit === 'month' && cadence.every % 12 === 0;
  const [count, unit] = isYearly ? [cadence.every / 12, 'year'] : [cadence.every, cadence.unit];
  const interval = count === 1 ? `Every ${unit}` : `Every ${count} ${unit}s`;
  if (cadence.unit === 'day' || isYearly) return interval;
  if (cadence.unit === 'month') return `${interval} on the ${describeDayOfMonth(cadence.day)}`;

  const names = Info.weekdays('short', { locale: 'en-US' });
  const days = names.filter((_name, index) => cadence.weekdays.includes(index + 1)).join(', ');
  if (count > 1) return `${interval} on ${days}`;
  if (days === names.join(', ')) return 'Every day';
  return days === names.slice(0, 5).join(', ') ? 'Every weekday' : `Every ${days}`;
}
