import { matchesOf } from '../../platform/matches.js';
import type { LocalDate } from '../../../common/contracts/local-time.js';
import { addDays, MINUTES_A_DAY } from '../../platform/local-time.js';
import { addMonths } from './calendar.js';
import { anyOf } from './vocabulary.js';

/** Months and days are kept apart from minutes because the calendar decides how long they are. */
export interface Length {
  months: number;
  days: number;
  minutes: number;
}

export const NO_TIME: Length = { months: 0, days: 0, minutes: 0 };

const DAYS_A_MONTH = 30;

const UNITS: [RegExp, keyof Length, number][] = [
  [/^s/, 'minutes', 1 / 60],
  [/^mo/, 'months', 1],
  [/^m/, 'minutes', 1],
  [/^h/, 'minutes', 60],
  [/^d/, 'days', 1],
  [/^w/, 'days', 7],
  [/^f/, 'days', 14],
  [/^y/, 'months', 12],
];

const AMOUNTS: [RegExp, number][] = [
  [/^3 quarters/, 0.75],
  [/quarter|1\/4/, 0.25],
  [/half|1\/2/, 0.5],
  [/couple/, 2],
  [/few|several/, 3],
];

const UNIT_WORD = `${anyOf('second sec minute min hour hr day week wk fortnight month year yr')}s?`;
const UNIT = `(?:${UNIT_WORD}|mos?|[mhdw])`;
const NUMBER = String.raw`\d{1,3}(?:\.\d{1,2})?`;
const FRACTION = '(?:3 quarters|(?:a )?(?:half|quarter)|1/[24])(?:(?: of)? an?)?';
const ROUGH_AMOUNT = '(?:a )?(?:couple|few|several)(?: of)?|an?|another';
const AND_A_HALF = '(?: and a half| 1/2)';
const FILLER = anyOf('more extra additional consecutive full whole');

const TERM =
  `(?:(?:${FRACTION}|${ROUGH_AMOUNT})[ -](?:${FILLER} )?${UNIT_WORD}` +
  `|${NUMBER}${AND_A_HALF}?[ -]?(?:${FILLER} )?${UNIT})(?![a-z])${AND_A_HALF}?`;
/** The 30 of "1h30" and of "an hour and 30". */
const LOOSE_MINUTES = String.raw`(?<=\dh|\dhr|(?:hour|hr)s? and )[0-5]\d`;

/** "20 min", "an hour and a half", "1h30", "2 weeks and 3 days". */
export const LENGTH = `${TERM}(?:(?:,? and |,? )?(?=\\d)${TERM}){0,3}(?:(?: and )?${LOOSE_MINUTES})?`;

const TERMS = new RegExp(`${TERM}|${LOOSE_MINUTES}`, 'g');
const UNIT_IN_TERM = new RegExp(`(?<![a-z])${UNIT}(?![a-z])`);
const HALF_MORE = new RegExp(AND_A_HALF);

function amountOf(term: string): number {
  const whole = term.replace(HALF_MORE, '');
  const amount = AMOUNTS.find(([pattern]) => pattern.test(whole))?.[1] ?? parseFloat(whole);
  return (Number.isNaN(amount) ? 1 : amount) + (whole === term ? 0 : 0.5);
}

/** Reads text that matched `LENGTH`. */
export function lengthOf(text = ''): Length {
  const sum: Length = { months: 0, days: 0, minutes: 0 };
  for (const [term] of matchesOf(text, TERMS)) {
    const unit = UNIT_IN_TERM.exec(term)?.[0] ?? 'minutes';
    const [, field = 'minutes', size = 1] = UNITS.find(([pattern]) => pattern.test(unit)) ?? [];
    sum[field] += amountOf(term) * size;
  }
  // Half a week is a number of days, and half a day is a number of hours.
  const days = sum.days + (sum.months % 1) * DAYS_A_MONTH;
  const partDay = days < 3 ? days % 1 : 0;
  return {
    months: Math.floor(sum.months),
    days: Math.floor(days),
    minutes: Math.ceil(sum.minutes + partDay * MINUTES_A_DAY),
  };
}

export function reversed({ months, days, minutes }: Length): Length {
  return { months: -months, days: -days, minutes: -minutes };
}

export function inMinutes({ months, days, minutes }: Length): number {
  return (months * DAYS_A_MONTH + days) * MINUTES_A_DAY + minutes;
}

/** Moves a date by the months and days of a length. */
export function movedBy(date: LocalDate, { months, days }: Length): LocalDate {
  return addDays(addMonths(date, months), days);
}
