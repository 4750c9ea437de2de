import { addDays, minutesOf, weekdayOf } from '../../platform/local-time.js';
import { daysFrom, SATURDAY } from './calendar.js';
import { HOLIDAY } from './holidays.js';
import { LENGTH, lengthOf, NO_TIME, reversed } from './lengths.js';
import { follows, isJoined, rule, type Context, type Rule } from './rule.js';
import { closesWith, endsPhrase, MONTH, NEXT, THIS, WEEKDAY } from './vocabulary.js';

/** The start of a time that a length can be counted from, as in "2 days before Friday". */
export const ANCHOR = `(?:the )?(?:(?:${THIS}|${NEXT}) )?(?:\\d|(?:today|tomorrow|yesterday|noon|midnight|end of|${WEEKDAY}|${MONTH} \\d+[a-z]*|${HOLIDAY})(?![a-z']))`;

const SOME_LENGTH = `(?<length>${LENGTH})`;
const OR_SO = "(?:'?s?'? time| or so)?";

const TAKES_IN = closesWith(String.raw`\d|turn|hand|fill|put|bring|cut|split`);
const HOW_OFTEN = closesWith(String.raw`twice|times|days|\dx`);

/** "In 20" means minutes, but "1 in 20" and "cut in 2" do not. */
function isBareMinutes(context: Context): boolean {
  const { before, after } = context;
  return (
    follows(context, 'in') && !isJoined(context) && endsPhrase(after) && !TAKES_IN.test(before)
  );
}

export const OFFSET_RULES: Rule[] = [
  rule(`(?:another |the next )?${SOME_LENGTH}${OR_SO}`, ({ length }, context) =>
    follows(context, 'in within after') || (context.isWhole && !follows(context, 'at'))
      ? { ahead: lengthOf(length) }
      : null,
  ),
  // "In 2 or 3 days" is the sooner of the two.
  rule(
    String.raw`(?<count>\d\d?)(?: ?- ?| or | to )(?<length>(?=\d)${LENGTH})`,
    ({ count = '', length = '' }, context) =>
      follows(context, 'in within') ? { ahead: lengthOf(length.replace(/^[\d.]+/, count)) } : null,
  ),
  rule('a (?:little )?(?:bit|while)', (_, context) =>
    follows(context, 'in') && !/^ of\b/.test(context.after) && !/once in $/.test(context.before)
      ? { ahead: lengthOf('30 minutes') }
      : null,
  ),
  // "Same time" names only a day, so that a task which moves there keeps its own time.
  rule('(?:the )?same time next (?<unit>week|month)', ({ unit }) => ({
    ahead: lengthOf(`1 ${unit}`),
  })),
  rule('this time (?:tomorrow|next (?<unit>week|month))', ({ unit = 'day' }, { time }) => ({
    ahead: lengthOf(`1 ${unit}`),
    clock: { minutes: minutesOf(time), eitherHalf: false },
  })),
  rule('the (?:next )?hour', (_, context) =>
    follows(context, 'in within') ? { ahead: lengthOf('1 hour') } : null,
  ),
  rule(String.raw`(?<count>[1-9]\d?) (?:business|working|work) days?`, ({ count }, context) => {
    const days = daysFrom(addDays(context.today, 1), 2 * Number(count) + 2);
    const date = days.filter((day) => weekdayOf(day) < SATURDAY)[Number(count) - 1];
    return date && follows(context, 'in within after') ? { date } : null;
  }),
  rule(String.raw`(?<count>[1-9]\d?)`, ({ count }, context) =>
    isBareMinutes(context) ? { ahead: lengthOf(`${count} minutes`) } : null,
  ),
  rule(
    `${SOME_LENGTH}${OR_SO} (?:(?:from|after) (?:now|today)|later(?! than)|hence)`,
    ({ length }) => ({ ahead: lengthOf(length) }),
  ),
  rule(`${SOME_LENGTH} ago`, ({ length }) => ({ ahead: reversed(lengthOf(length)) })),
  rule(
    `(?:${SOME_LENGTH}|(?:the )?(?<unit>day|week)) (?<way>from|after|before|prior to|ahead of)(?= ${ANCHOR})`,
    ({ length, unit, way }) => {
      const shift = lengthOf(length ?? `1 ${unit}`);
      // "Push it an hour from 3pm" names the old time.
      if (way === 'from') return shift.minutes === 0 ? { shift } : null;
      return { shift: way === 'after' ? shift : reversed(shift) };
    },
  ),
  // "A week on Friday". "In a week on Friday" and "twice a week on Friday" count from today.
  rule(
    `(?<length>a week|a fortnight|\\d weeks)(?= tomorrow| today| (?:on )?${WEEKDAY}\\b)`,
    ({ length }, context) =>
      follows(context, 'for') || HOW_OFTEN.test(context.before)
        ? null
        : { shift: lengthOf(length) },
  ),
  rule(
    '(?:right |just )?now|right away|asap|as soon as possible|at (?:the moment|present|this time)',
    (_, context) =>
      context.preposition === null &&
      !/^\s*(?:i|remind)\b/.test(context.after) &&
      endsPhrase(context.after)
        ? { ahead: NO_TIME }
        : null,
  ),
];
