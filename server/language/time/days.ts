import { addDays, weekdayOf } from '../../platform/local-time.js';
import { inWeekOf, onOrAfter } from './calendar.js';
import { follows, isJoined, rule, type Context, type Rule } from './rule.js';
import {
  anyOf,
  closesWith,
  endsPhrase,
  MONTH,
  opensWith,
  stepOf,
  TIME_FOLLOWS,
  WEEKDAY,
  weekdayNamed,
  WHICH,
} from './vocabulary.js';

const SUBJECT = closesWith(anyOf('i we he she they you who just have has had the get got of some'));
const ASKS_FOR_A_DAY = closesWith(anyOf('me due'));
const DATE_FOLLOWS = opensWith(
  String.raw`,? ?(?:(?:the )?\d+(?:st|nd|rd|th|/\d+)?|${MONTH}|[ap]m|eve)`,
);

/** "Sun", "sat", "wed" and "mon" are also ordinary words. */
function isWeekday(name: string, context: Context): boolean {
  const { before, after } = context;
  if (!/^(?:sun|sat|weds?|mon)$/.test(name) || context.isWhole || isJoined(context)) return true;
  if (follows(context, 'on by until before')) return true;
  if (context.preposition) return endsPhrase(after) && !follows(context, 'in');
  if (SUBJECT.test(before)) return false;
  if (ASKS_FOR_A_DAY.test(before) || TIME_FOLLOWS.test(after) || DATE_FOLLOWS.test(after))
    return true;
  return name !== 'sun' && /^ ?(?:$|[.,!?\n])/.test(after);
}

export const DAY_RULES: Rule[] = [
  rule('(?:later (?:on )?|earlier )?today|(?:this|the current) day', (_, { today }) => ({
    relativeDays: [today],
  })),
  rule('(?:the rest of )?(?:the|my) day(?: today)?', (_, context) =>
    follows(context, 'for') && endsPhrase(context.after) ? { relativeDays: [context.today] } : null,
  ),
  rule('tomorrow', (_, { today, isSmallHours }) => ({
    relativeDays: isSmallHours ? [today, addDays(today, 1)] : [addDays(today, 1)],
  })),
  rule('(?:the )?(?:next|following) day|the day after(?! [a-z\\d])', (_, { today, after }) =>
    endsPhrase(after) ? { relativeDays: [addDays(today, 1)] } : null,
  ),
  rule('yesterday', (_, { today }) => ({ relativeDays: [addDays(today, -1)] })),
  rule(`(?<name>${WEEKDAY})`, ({ name = '' }, context) =>
    isWeekday(name, context) ? { weekdays: [weekdayNamed(name)] } : null,
  ),
  rule(`${WHICH} (?<name>${WEEKDAY})`, ({ which = '', name }, { today }) => {
    const weekday = weekdayNamed(name);
    const step = stepOf(which);
    if (step > 0) return { relativeDays: [inWeekOf(addDays(today, 7), weekday)] };
    if (step < 0) return { relativeDays: [onOrAfter(addDays(today, -7), weekday)] };
    const skipsToday = which.endsWith('coming') && weekdayOf(today) === weekday;
    return { relativeDays: [onOrAfter(addDays(today, skipsToday ? 1 : 0), weekday)] };
  }),
  rule(
    `(?:(?<name>${WEEKDAY})|tomorrow) (?<length>week|fortnight)`,
    ({ name, length }, { today, after }) => {
      const later = addDays(today, length === 'week' ? 7 : 14);
      const date = name ? onOrAfter(later, weekdayNamed(name)) : addDays(later, 1);
      return endsPhrase(after) ? { relativeDays: [date] } : null;
    },
  ),
  rule(`(?<count>[1-9]) (?<name>${WEEKDAY})s from (?:now|today)`, ({ count, name }, { today }) => ({
    relativeDays: [onOrAfter(addDays(today, 7 * Number(count) - 6), weekdayNamed(name))],
  })),
  rule(`(?:the )?(?<name>${WEEKDAY}) after next`, ({ name }, { today }) => ({
    relativeDays: [inWeekOf(addDays(today, 14), weekdayNamed(name))],
  })),
];
