import type { LocalDate, Weekday } from '../../../common/contracts/local-time.js';
import type { Cadence } from '../../../common/contracts/repeat.js';
import type { DayRange } from './calendar.js';
import type { Length } from './lengths.js';

/** A time on the clock, in minutes after midnight. The midnight that ends a day is 1440. */
export interface Clock {
  minutes: number;
  /** Neither am nor pm was said. `minutes` is then the reading before noon. */
  eitherHalf: boolean;
}

/** Times in minutes after midnight. A night runs on past 1440. */
export interface DayPart {
  starts: number;
  usual: number;
  ends: number;
}

/** What a text says about a time. Nothing here has been guessed or filled in. */
export interface Parts {
  /** A calendar date or a holiday. */
  date?: LocalDate;
  /** Its month has no such day, and `date` is that month's last. */
  isNoSuchDate?: true;
  /** "Tomorrow" or "next Friday". In the small hours there can be two readings, likelier first. */
  relativeDays?: LocalDate[];
  weekdays?: Weekday[];
  /** Which of the month's such weekdays. -1 is the last. */
  nth?: number;
  dayOfMonth?: number;
  span?: DayRange;
  /** "The end of" the day or span. */
  edge?: 'start' | 'middle' | 'end';
  /** Counted from now. */
  ahead?: Length;
  /** Counted from the rest: "3 days after" Tuesday. */
  shift?: Length;
  clock?: Clock;
  dayPart?: DayPart;
  /** The part of the day that words such as "dinner" suggest for a bare hour. */
  hint?: DayPart;
  zone?: string;
  repeat?: Pick<Cadence, 'unit' | 'every'>;
  /** For a monthly repeat: which of the month's days, or of its `weekdays`. */
  nths?: number[];
  afterDone?: true;
  everyMinutes?: number;
  perDay?: number;
  lastClock?: Clock;
  /** The day is only where a repeat starts. */
  isStart?: true;
  except?: Parts[];
  /** A repeat ends on the first of these days, or on the last of those `through` which it goes. */
  until?: Parts;
  through?: Parts;
  lasts?: Length;
  times?: number;
}

export function repeats({ repeat, everyMinutes }: Parts): boolean {
  return Boolean(repeat ?? everyMinutes);
}

/** They only qualify a repeat that is named elsewhere in the text. */
export function onlyLimits(parts: Parts): boolean {
  return !repeats(parts) && !namesDay(parts) && !namesTime(parts);
}

export function namesDay(parts: Parts): boolean {
  const { date, relativeDays, weekdays, dayOfMonth, span, ahead } = parts;
  return [date, relativeDays, weekdays, dayOfMonth, span, ahead].some(Boolean);
}

export function namesTime({ clock, dayPart }: Parts): boolean {
  return Boolean(clock ?? dayPart);
}

/** "Now" and "in 2 hours" leave nothing to add. */
export function isInstant({ ahead }: Parts): boolean {
  return ahead !== undefined && (ahead.minutes !== 0 || (ahead.days === 0 && ahead.months === 0));
}

/** In "tonight before bed" the second part of the day says more exactly what the first does. */
function finerPart(first?: DayPart, second?: DayPart): DayPart | null | undefined {
  if (!first || !second) return first ?? second;
  const isFiner = second.ends - second.starts < first.ends - first.starts;
  const [fine, broad] = isFiner ? [second, first] : [first, second];
  return fine.usual >= broad.starts && fine.usual <= broad.ends ? fine : null;
}

/** In "Fridays, every other week" the longer interval is the one that says something. */
function longerRepeat(first: Parts['repeat'], second: Parts['repeat']): Parts['repeat'] {
  if (first?.unit === 'day' && first.every === 1) return second ?? first;
  return (second?.every ?? 0) > (first?.every ?? 0) ? second : first;
}

const MAY_BE_SAID_TWICE = new Set(['dayPart', 'hint', 'repeat', 'perDay', 'isStart', 'except']);

/** Both sets of parts as one, or null if they give two answers to the same question. */
export function merged(first: Parts, second: Parts): Parts | null {
  const clashes = Object.keys(second).some((key) => key in first && !MAY_BE_SAID_TWICE.has(key));
  const dayPart = finerPart(first.dayPart, second.dayPart);
  if (clashes || dayPart === null || isInstant(first) || isInstant(second)) return null;
  const except = first.except && second.except && { except: [...first.except, ...second.except] };
  return {
    ...second,
    ...first,
    ...except,
    dayPart,
    repeat: longerRepeat(first.repeat, second.repeat),
  };
}
