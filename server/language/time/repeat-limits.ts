import { MOST_TIMES } from '../../../common/contracts/repeat.js';
import { LENGTH, lengthOf } from './lengths.js';
import { follows, isJoined, rule, type Rule } from './rule.js';
import { endsPhrase } from './vocabulary.js';

/** What follows "3 days" in a repeat that counts from its last completion. */
export const AFTER_DONE = `(?:after|from|since) (?:when )?(?:${[
  "(?:it was|it's|its|it is|they were|they're) last [a-z]+",
  "i(?:'ve)? last [a-z]+(?: (?:it|them|1|so))?",
  '(?:the )?last (?:time(?: i (?:did|do) it)?|one|done|completion|change|visit)',
  "(?:each|every) time(?: i (?:do|finish|complete) it| it's done)?",
  '(?:each )?completion',
].join('|')})`;

/** These are read only in a text that has a repeat, where "for 2 weeks" is how long it goes on. */
export const LIMIT_RULES: Rule[] = [
  rule(
    `(?<next>the next )?(?<length>${LENGTH})(?: straight| in a row| only)?`,
    ({ next, length }, context) => {
      const lasts = lengthOf(length);
      // "Walk every day for 30 minutes" is how long the walk is.
      const isOfRepeat = lasts.minutes === 0 || (next && context.repeats === 'hourly');
      return follows(context, 'for over') && isOfRepeat && endsPhrase(context.after)
        ? { lasts }
        : null;
    },
  ),
  rule(
    String.raw`(?<stop>(?:and |then )?(?:stop|end)(?:ping|ing|s)? after |but only |only |just )?(?:the next )?(?<count>[1-9]\d{0,2}) ?(?<more>more )?(?<noun>times?|x|doses|sessions|occurrences|reminders)(?<total> in total| total| in all| only| to go|,? (?:and )?then stop)?`,
    ({ stop, count, more, noun = '', total }, context) => {
      // "Every day, do squats 10 times" counts the squats.
      const isBeside = isJoined(context) && /^(?:time|x)/.test(noun);
      const isOfRepeat =
        stop ??
        more ??
        total ??
        (isBeside || follows(context, 'for') || /, $/.test(context.before));
      const times = Math.min(Number(count), MOST_TIMES);
      return isOfRepeat && endsPhrase(context.after) ? { times } : null;
    },
  ),
  rule(
    `(?:counting |counted )?(?:${AFTER_DONE}|after (?:i (?:do|did|finish|complete) it|it's done|done))`,
    () => ({
      afterDone: true,
    }),
  ),
];
