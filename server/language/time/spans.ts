import type { LocalDate } from '../../../common/contracts/local-time.js';
import { addDays } from '../../platform/local-time.js';
import {
  addMonths,
  dateOf,
  inWeekOf,
  LAST_DAY,
  MONDAY,
  monthOf,
  SATURDAY,
  SUNDAY,
  yearOf,
  type DayRange,
} from './calendar.js';
import { HOLIDAY } from './holidays.js';
import { LENGTH, lengthOf, movedBy } from './lengths.js';
import type { Parts } from './parts.js';
import { follows, rule, type Context, type Groups, type Rule } from './rule.js';
import {
  anyOf,
  endsPhrase,
  LAST,
  MONTH,
  monthNamed,
  NEXT,
  stepOf,
  THIS,
  WEEKDAY,
  WHICH,
  YEAR,
} from './vocabulary.js';

const LONGEST_SPAN_MONTHS = 24;

const PERIOD = '(?<period>weekend|week|month|year)';
const REST_OF = '(?:(?:the )?(?:rest|remainder) of |later |sometime )?';

function periodFrom(date: LocalDate, period: string | undefined, step: number): DayRange {
  if (period === 'month')
    return { first: addMonths(date, step, 1), last: addMonths(date, step, LAST_DAY) };
  if (period === 'year') {
    const year = yearOf(date) + step;
    return { first: dateOf(year, 1, 1), last: dateOf(year, 12, LAST_DAY) };
  }
  const inWeek = addDays(date, 7 * step);
  return {
    first: inWeekOf(inWeek, period === 'weekend' ? SATURDAY : MONDAY),
    last: inWeekOf(inWeek, SUNDAY),
  };
}

/** Months that are also people, verbs or other words. */
const AMBIGUOUS_MONTH = /^(?:jan|mar|march|april|may|june|august|sep|dec)$/;
const ASKS_ABOUT_DATES = /\b(?:move|push|change|reschedule|postpone|reminders?|tasks?|calendar)\b/;

function isMonth({ name = '', which, year, nextYear, prefix }: Groups, context: Context): boolean {
  const { before, after, joined } = context;
  if (
    year ||
    nextYear ||
    prefix ||
    context.isWhole ||
    joined.edge ||
    joined.dayOfMonth ||
    joined.nth
  )
    return true;
  if (!endsPhrase(after)) return false;
  if (which || follows(context, 'in by until during through before starting')) return true;
  return (
    context.preposition !== null && (!AMBIGUOUS_MONTH.test(name) || ASKS_ABOUT_DATES.test(before))
  );
}

function readMonth(groups: Groups, context: Context): Parts | null {
  if (!isMonth(groups, context)) return null;
  const { today } = context;
  const month = monthNamed(groups.name);
  const step = stepOf(groups.which);
  const monthsAhead = (month - monthOf(today) + 12) % 12;
  const months = step < 0 ? monthsAhead - 12 : monthsAhead || 12 * step;
  const year = groups.nextYear ? yearOf(today) + 1 : Number(groups.year);
  const first = year ? dateOf(year, month, 1) : addMonths(today, months, 1);
  return { span: periodFrom(first, 'month', 0) };
}

const EDGES: [string, Parts['edge']][] = [
  ['(?:the )?(?:start|beginning) of |early ', 'start'],
  ['(?:the )?middle of |mid[ -]', 'middle'],
  ['(?:the )?end of |late ', 'end'],
];
const HAS_EDGES = `(?:the )?(?:(?:${THIS}|${NEXT}|${LAST}|every|each) )?(?:${anyOf('weekend week month year')}|${MONTH})`;
const HAS_AN_END = `(?:the )?(?:(?:${THIS}|${NEXT}) )?(?:today|tomorrow|${WEEKDAY}|${HOLIDAY})`;

export const SPAN_RULES: Rule[] = [
  rule(
    `${REST_OF}${WHICH} ${PERIOD}(?! of (?:the |${MONTH}))`,
    ({ which = '', period }, { today }) => {
      const step = which.endsWith('coming') && period !== 'weekend' ? 1 : stepOf(which);
      return { span: periodFrom(today, period, step) };
    },
  ),
  rule(`(?:the )?${PERIOD} after next`, ({ period }, { today }) => ({
    span: periodFrom(today, period, 2),
  })),
  rule(
    `(?<rest>(?:the )?(?:rest|remainder) of )?(?<article>the )?${PERIOD}`,
    ({ rest, article, period }, context) => {
      const { joined, today, preposition, after } = context;
      // "The 15th of the month" is the next 15th, in whichever month that falls.
      if (period === 'month' && (joined.dayOfMonth || joined.nth)) return {};
      const isAsked =
        period === 'weekend'
          ? preposition !== null || context.isWhole
          : Boolean(article) && follows(context, 'for');
      return rest || joined.edge || (isAsked && endsPhrase(after))
        ? { span: periodFrom(today, period, 0) }
        : null;
    },
  ),
  rule(`(?:the )?(?:next|coming) (?<length>${LENGTH})`, ({ length }, { today }) => {
    const last = movedBy(today, lengthOf(length));
    return last > today && last <= addMonths(today, LONGEST_SPAN_MONTHS)
      ? { span: { first: today, last } }
      : null;
  }),
  rule(
    `(?<prefix>the month of )?(?:${WHICH} )?(?<name>${MONTH})(?:,? (?:of )?(?:(?<year>${YEAR})|(?<nextYear>next year)))?`,
    readMonth,
  ),
  ...EDGES.map(([words, edge]) =>
    rule(`(?=(?:${words})${HAS_EDGES}\\b)(?:the )?[a-z]+(?: of)?`, () => ({ edge })),
  ),
  rule(`(?:the )?end of(?= ${HAS_AN_END}\\b)(?: the)?`, () => ({ edge: 'end' })),
];
