import { LONGEST_GAP_MINUTES, SHORTEST_GAP_MINUTES } from '../../../common/contracts/repeat.js';
import { MINUTES_A_DAY } from '../../platform/local-time.js';
import { NOON } from './calendar.js';
import { clockOf } from './clock-times.js';
import { inMinutes, LENGTH, lengthOf } from './lengths.js';
import type { Clock, Parts } from './parts.js';
import { follows, rule, type Rule } from './rule.js';
import { endsPhrase, MEASURE_FOLLOWS } from './vocabulary.js';

/** Repeats within a day: "every 2 hours from 9 to 5", "twice a day". */

const LONGEST_DAYS = 365;
/** A bare hour before this starts a stretch in the afternoon. */
const EARLIEST_START = 6 * 60;

/** Null for a gap that a repeat cannot have. */
export function readGap(words = ''): Parts | null {
  const length = lengthOf(words.replace(/^other /, '2 ').replace(/^(?=h(?:ou)?r)/, '1 '));
  const minutes = inMinutes(length);
  const days = minutes / MINUTES_A_DAY;
  if (Number.isInteger(days) && days >= 1 && days <= LONGEST_DAYS)
    return { repeat: { unit: 'day', every: days } };
  const isHeld = minutes >= SHORTEST_GAP_MINUTES && minutes <= LONGEST_GAP_MINUTES;
  return isHeld ? { everyMinutes: minutes } : null;
}

const IN_HOURS = String.raw`(?=[a-z\d./ -]{0,16}?(?<![a-z])(?:h(?:(?:ou)?rs?)?|m(?:in(?:ute)?s?)?|sec(?:ond)?s?)(?![a-z]))`;
const NOT_IN_DAYS = String.raw`(?!(?:[\d.]+|an?|(?:a )?(?:few|couple|several)(?: of)?) ?(?:d|w|mo|y|f))`;
export const GAP = `(?:(?:once )?(?:every|each)|once (?:an|per)) (?<gap>${IN_HOURS}${NOT_IN_DAYS}(?:${LENGTH})|(?:other )?(?:hour|hr))`;

export const PER_DAY =
  '(?<perDay>twice|thrice|(?:[2-9]|1[0-2]) ?(?:times|x)) ?(?:(?:a|per|each|every) day|/ ?day|daily|everyday)';

const CLOCK = String.raw`(?:noon|midnight|(?:2[0-4]|[01]?\d)(?:[:.][0-5]\d)?(?: ?oclock)?(?: ?[ap]m|[ap])?)`;
const CLOCK_FIELDS = /^(?<hour>\d+)(?:[:.](?<minute>\d\d))?(?: ?oclock)? ?(?<half>[ap])?/;

function clockIn(words = ''): Clock {
  const { groups } = CLOCK_FIELDS.exec(words) ?? {};
  return groups ? clockOf(groups) : { minutes: words === 'noon' ? NOON : 0, eitherHalf: false };
}

function readStretch(first: Clock, lastClock: Clock): Parts {
  const endsThatMorning =
    !lastClock.eitherHalf && lastClock.minutes < NOON && lastClock.minutes > first.minutes;
  const isAfternoon = first.eitherHalf && first.minutes < EARLIEST_START && !endsThatMorning;
  const minutes = first.minutes + (isAfternoon ? NOON : 0);
  return { clock: { minutes, eitherHalf: false }, lastClock };
}

export const HOURLY_RULES: Rule[] = [
  rule(`${GAP}(?: on the hour)?`, ({ gap }) => readGap(gap)),
  rule('(?<half>half[ -])?hourly', ({ half }, { after }) =>
    endsPhrase(after) || /^ (?:reminder|between|during|\d)/.test(after)
      ? { everyMinutes: half ? 30 : 60 }
      : null,
  ),
  rule(PER_DAY, ({ perDay = '' }) => ({
    perDay: { twice: 2, thrice: 3 }[perDay] ?? parseInt(perDay),
    repeat: { unit: 'day', every: 1 },
  })),
  rule(
    '(?<every>every |each )?morning (?:and|&) (?:every )?(?:night|evening)',
    ({ every }, { joined }) =>
      (every ?? joined.repeat) ? { perDay: 2, repeat: { unit: 'day', every: 1 } } : null,
  ),
];

/** These are read only in a text that repeats within the day. */
export const STRETCH_RULES: Rule[] = [
  rule(
    `(?<between>between |btwn? )?(?<first>${CLOCK})(?: ?- ?| (?<link>to|until|through|and|&) )(?<last>${CLOCK})`,
    ({ between, first, link, last }, context) => {
      const isList = !between && (link === 'and' || link === '&');
      const isTimes = between ?? (follows(context, 'from starting') || endsPhrase(context.after));
      if (isList || !isTimes || MEASURE_FOLLOWS.test(context.after)) return null;
      return readStretch(clockIn(first), clockIn(last));
    },
  ),
  rule(`(?:until|through|ending at|stopping at) (?<last>${CLOCK})`, ({ last }, { after }) =>
    endsPhrase(after) && !/^ (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/.test(after)
      ? { lastClock: clockIn(last) }
      : null,
  ),
  rule(
    "(?:(?:the )?(?:work(?:ing)?|business|office) hours|the work ?day|while (?:i'm )?at work)",
    () => readStretch(clockIn('9am'), clockIn('5pm')),
  ),
  rule('(?:during|throughout) the day|all day|(?:starting|from) now', () => ({})),
];
