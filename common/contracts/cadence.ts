import type { Weekday } from './local-time.js';
import type { Cadence } from './repeat.js';

export const LAST_DAY = 31;
const SHORT_WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

const ORDINAL_ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
const ordinals = new Intl.PluralRules('en-US', { type: 'ordinal' });

/** What a sentence spells out and a label does not. */
interface Sentence {
  listWeekdays: (weekdays: Weekday[]) => string;
  /** The month that a yearly repeat falls in. */
  month: string;
}

/** `Mon, Thu` */
export function listShortWeekdays(weekdays: readonly Weekday[]): string {
  return weekdays.map((weekday) => SHORT_WEEKDAYS[weekday - 1]).join(', ');
}

/** `3rd`, or `last day` */
export function describeDayOfMonth(day: number): string {
  return day === LAST_DAY ? 'last day' : `${day}${ORDINAL_ENDINGS[ordinals.select(day)] ?? 'th'}`;
}

/** As a label, `Every 2 weeks on Mon, Thu`. In a sentence, `every other week on Monday and Thursday`. */
export function describeCadence(cadence: Cadence, sentence?: Sentence): string {
  const every = sentence ? 'every' : 'Every';
  const interval = (count: number, unit: string): string => {
    if (count === 1) return `${every} ${unit}`;
    return sentence && count === 2 ? `every other ${unit}` : `${every} ${count} ${unit}s`;
  };
  switch (cadence.unit) {
    case 'day':
      return interval(cadence.every, 'day');
    case 'week': {
      const weekdays = [...new Set(cadence.weekdays)].sort();
      const days = (sentence?.listWeekdays ?? listShortWeekdays)(weekdays);
      if (cadence.every > 1) return `${interval(cadence.every, 'week')} on ${days}`;
      if (weekdays.length === 7) return `${every} day`;
      return `${every} ${weekdays.join('') === '12345' ? 'weekday' : days}`;
    }
    case 'month': {
      const day = describeDayOfMonth(cadence.day);
      if (cadence.every % 12 !== 0) return `${interval(cadence.every, 'month')} on the ${day}`;
      const years = interval(cadence.every / 12, 'year');
      return sentence ? `${years} on the ${day} of ${sentence.month}` : years;
    }
  }
}
