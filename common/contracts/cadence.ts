import type { LocalDate, LocalTime, Weekday } from './local-time.js';
import type { Cadence, Repeat } from './repeat.js';

export const LAST_DAY = 31;
const MINUTES_A_DAY = 24 * 60;
const SHORT_WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

const ORDINAL_ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
const ordinals = new Intl.PluralRules('en-US', { type: 'ordinal' });
const lists = new Intl.ListFormat('en-GB');

/** What a sentence spells out and a label does not. */
interface Sentence {
  listWeekdays: (weekdays: Weekday[]) => string;
  /** The month that a yearly repeat falls in. */
  month: string;
}

export interface RuleStyle {
  day: (date: LocalDate) => string;
  time: (time: LocalTime) => string;
  sentence?: Sentence;
  /** Up to this many times of day are listed, and more are given as a range. */
  mostTimesListed?: number;
}

/** `Mon, Thu` */
export function listShortWeekdays(weekdays: readonly Weekday[]): string {
  return weekdays.map((weekday) => SHORT_WEEKDAYS[weekday - 1]).join(', ');
}

/** `3rd`, or `last` */
export function describeNth(nth: number): string {
  return nth < 0 ? 'last' : `${nth}${ORDINAL_ENDINGS[ordinals.select(nth)] ?? 'th'}`;
}

/** `3rd`, or `last day` */
export function describeDayOfMonth(day: number): string {
  return day === LAST_DAY || day < 0 ? 'last day' : describeNth(day);
}

/** The times of one day's occurrences, in order. Any that are earlier than the first are past midnight. */
export function timesOfDay({ cadence, time }: Pick<Repeat, 'cadence' | 'time'>): LocalTime[] {
  const { everyMinutes, lastTime } = cadence;
  if (!time || !everyMinutes || !lastTime) return time ? [time] : [];
  const minutesOf = (at: LocalTime): number => Number(at.slice(0, 2)) * 60 + Number(at.slice(3));
  const length = (minutesOf(lastTime) - minutesOf(time) + MINUTES_A_DAY) % MINUTES_A_DAY;
  return Array.from({ length: Math.floor(length / everyMinutes) + 1 }, (_, index) => {
    const minutes = (minutesOf(time) + index * everyMinutes) % MINUTES_A_DAY;
    return `${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
  });
}

function twoDigits(value: number): string {
  return value < 10 ? `0${value}` : String(value);
}

function counted(count: number, unit: string): string {
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}

/** Its days. As a label, `Every 2 weeks on Mon, Thu`. In a sentence, `every other week on Monday and Thursday`. */
export function describeCadence(cadence: Cadence, sentence?: Sentence): string {
  if (cadence.afterDone) return `${counted(cadence.every, cadence.unit)} after it was last done`;
  const every = sentence ? 'every' : 'Every';
  const interval = (count: number, unit: string): string => {
    if (count === 1) return `${every} ${unit}`;
    return sentence && count === 2 ? `every other ${unit}` : `${every} ${count} ${unit}s`;
  };
  const weekdays = [...new Set(cadence.weekdays)].sort();
  const listed = (sentence?.listWeekdays ?? listShortWeekdays)(weekdays);
  const named = weekdays.join('') === '12345' ? 'weekday' : listed;
  switch (cadence.unit) {
    case 'day':
      return interval(cadence.every, 'day');
    case 'week':
      if (cadence.every > 1) return `${interval(cadence.every, 'week')} on ${listed}`;
      return `${every} ${weekdays.length === 7 ? 'day' : named}`;
    case 'month': {
      const { nth, day } = cadence;
      const days =
        nth && named
          ? `${lists.format(nth.map(describeNth))} ${named}`
          : lists.format((nth ?? [day ?? LAST_DAY]).map(describeDayOfMonth));
      if (cadence.every % 12 !== 0) return `${interval(cadence.every, 'month')} on the ${days}`;
      const years = interval(cadence.every / 12, 'year');
      if (sentence) return `${years} on the ${days} of ${sentence.month}`;
      return nth ? `${years} on the ${days}` : years;
    }
  }
}

/** `every 2 hours` */
export function describeGap(minutes: number): string {
  if (minutes === 60) return 'every hour';
  const isInHours = minutes > 60 && minutes % 30 === 0;
  return isInHours ? `every ${minutes / 60} hours` : `every ${minutes} minutes`;
}

/** The whole of it: `every weekday at 8:00 AM, except Fri Jan 15, until Fri Jan 29`. */
export function describeRule(repeat: Repeat, style: RuleStyle): string {
  const { everyMinutes, except, until, times } = repeat.cadence;
  const days = describeCadence(repeat.cadence, style.sentence);
  const clock = timesOfDay(repeat).map(style.time);
  const hours =
    everyMinutes && clock.length > (style.mostTimesListed ?? 3)
      ? `, ${describeGap(everyMinutes)} from ${clock[0]} to ${clock.at(-1)}`
      : ` at ${lists.format(clock)}`;
  if (everyMinutes && until === repeat.startsOn && !times) return `on ${style.day(until)}${hours}`;
  const skipped = (except ?? []).map(({ first, last }) =>
    first === last ? style.day(first) : `${style.day(first)} through ${style.day(last)}`,
  );
  const moved = (repeat.moved ?? []).map(({ on, date, time }) => {
    const to = [date !== on && style.day(date), time && style.time(time)].filter(Boolean);
    return `${style.day(on)} moved to ${to.join(' at ') || 'its check-in'}`;
  });
  return [
    clock.length > 0 ? days + hours : days,
    skipped.length > 0 && `except ${lists.format(skipped)}`,
    until && `until ${style.day(until)}`,
    times && `${counted(times, 'time')} to go`,
    moved.length > 0 && `with ${lists.format(moved)}`,
  ]
    .filter(Boolean)
    .join(', ');
}
