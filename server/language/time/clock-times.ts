import { MINUTES_A_DAY } from '../../platform/local-time.js';
import { NOON } from './calendar.js';
import { namesDay, repeats, type Clock, type Parts } from './parts.js';
import { follows, rule, type Context, type Groups, type Rule } from './rule.js';
import {
  anyOf,
  closesWith,
  endsPhrase,
  MEASURE_FOLLOWS,
  opensWith,
  PART_OF_DAY,
  WEEKDAY,
  YEAR,
} from './vocabulary.js';
import { findZone } from './zones.js';

const HOUR = String.raw`(?<hour>2[0-4]|[01]?\d)`;
const SIXTY = String.raw`[0-5]\d`;
const MINUTE = `(?<minute>${SIXTY})`;
const SECONDS = `(?::${SIXTY})?`;
const HALF = String.raw`(?:\.? ?(?<half>[ap])m|(?<letter>[ap])| (?<spaced>p))`;
const ROUGHLY = '(?:[ -]?ish| sharp)?';

export function clockOf({ hour = '', minute = '0', half, letter, spaced }: Groups): Clock {
  const said = half ?? letter ?? spaced;
  const hours = Number(hour);
  const isOn24HourClock = hours > 12 || hours === 0 || (!said && hour.startsWith('0'));
  const start = isOn24HourClock ? hours * 60 : (hours % 12) * 60 + (said === 'p' ? NOON : 0);
  return { minutes: start + Number(minute), eitherHalf: !said && !isOn24HourClock };
}

function readClock(groups: Groups): Parts {
  return { clock: clockOf(groups) };
}

const ADDRESS_FOLLOWS = opensWith(
  `(?:(?!to |on |at )[a-z]+ ){1,2}${anyOf('st street ave avenue rd road blvd lane')}|-\\d{3}`,
);
const AT_A_THING = closesWith(anyOf('look(?:s|ed|ing)? priced valued stuck'));
const FOR_A_GROUP = closesWith(
  anyOf('table party room dinner lunch book reserve reservations? tickets? enough seats?'),
);
const TO_A_LEVEL = closesWith(anyOf('oven thermostat heat heating temp temperature volume count'));
const NUMBERED_THING = closesWith(
  anyOf(
    'take took buy get have eat did do done finished and or number no task item chapter page ' +
      'room step part level episode day week unit lesson drop delete move snooze skip push',
  ),
);
const PART_OF_DAY_FOLLOWS = opensWith(`,? ?(?:(?:in the|this|at) ${PART_OF_DAY}|tonight)`);
const DAY_FOLLOWS = opensWith(`today|tomorrow|(?:on )?${WEEKDAY}`);

/** Whether a number with no am, pm or colon is a time, going by the words around it. */
function isBareHour(context: Context): boolean {
  const { before, after, joined } = context;
  if (context.isWhole) return true;
  if (MEASURE_FOLLOWS.test(after)) return false;
  if (follows(context, 'at')) return !AT_A_THING.test(before) && !ADDRESS_FOLLOWS.test(after);
  if (!endsPhrase(after)) return false;
  if (follows(context, 'for')) return !FOR_A_GROUP.test(before);
  if (follows(context, 'to') && TO_A_LEVEL.test(before)) return false;
  if (follows(context, 'to by until from before after around')) return true;
  if (context.preposition) return false;
  if (namesDay(joined) || joined.dayPart || repeats(joined) || joined.shift) return true;
  if (PART_OF_DAY_FOLLOWS.test(after)) return !NUMBERED_THING.test(before);
  return DAY_FOLLOWS.test(after) && /(?:^|\b(?:me|it|about) )$/.test(before);
}

function readBareClock(groups: Groups, context: Context): Parts | null {
  return isBareHour(context) ? readClock(groups) : null;
}

const A_YEAR = new RegExp(`^${YEAR}$`);
const HOUR_OR_NOON = `(?:${HOUR}(?::${MINUTE})?(?: ?oclock)?${HALF}?|(?<named>noon|midnight))`;

function namedClock(name: string): Clock {
  return { minutes: name === 'midnight' ? MINUTES_A_DAY : NOON, eitherHalf: false };
}

function offsetClock(groups: Groups, offset: number): Parts {
  const { minutes, eitherHalf } = groups.named ? namedClock(groups.named) : clockOf(groups);
  const moved = minutes + offset;
  return { clock: { minutes: eitherHalf ? (moved + NOON) % NOON : moved, eitherHalf } };
}

const ZONE_ABBREVIATION = anyOf(
  '[ecmp][sd]?t ak[sd]t hst utc gmt bst [ce]es?t ist jst kst ae[sd]t nz[sd]t',
);
/** A "CT scan" or a "PT session" is not in a zone. */
const APPOINTMENT_FOLLOWS = opensWith(anyOf('scan session appointment appt exercises?'));

function readZone({ place = '' }: Groups, { joined, after }: Context): Parts | null {
  const zone = joined.clock && !APPOINTMENT_FOLLOWS.test(after) ? findZone(place) : null;
  return zone ? { zone } : null;
}

export const CLOCK_RULES: Rule[] = [
  rule(`${HOUR}(?:[:. ]?${MINUTE}${SECONDS})?(?: ?oclock)?${HALF}${ROUGHLY}`, (groups, context) =>
    // "Seat 12a" and "apartment 4a".
    groups.letter === 'a' && !groups.minute && !DAY_FOLLOWS.test(context.after)
      ? readBareClock(groups, context)
      : readClock(groups),
  ),
  rule(`${HOUR}:${MINUTE}${SECONDS}(?: ?oclock| ?h(?:rs)?)?${ROUGHLY}`, readClock),
  rule(`${HOUR}(?:[. ]?${MINUTE})?(?: ?oclock|[ -]?ish| sharp)`, (groups, { after }) =>
    MEASURE_FOLLOWS.test(after) ? null : readClock(groups),
  ),
  rule(`${HOUR}[. ]${MINUTE}`, readBareClock),
  rule(`${HOUR}(?:h${MINUTE}?)`, (groups, context) =>
    follows(context, 'at') || (groups.minute && Number(groups.hour) > 12 && !context.preposition)
      ? readClock(groups)
      : null,
  ),
  rule(`(?<digits>${HOUR}${MINUTE})(?: ?(?:hours|hrs|h))?`, (groups, context) => {
    if (context.isWhole) return readClock(groups);
    // Years, prices and house numbers look the same, so this form needs better evidence.
    const isRound = Number(groups.minute) % 5 === 0 && !A_YEAR.test(groups.digits ?? '');
    const isLikely = follows(context, 'at') ? isRound || endsPhrase(context.after) : isRound;
    return isLikely && !follows(context, 'for from') ? readBareClock(groups, context) : null;
  }),
  rule(HOUR, (groups, context) => {
    const hour = Number(groups.hour);
    const isUsual = hour >= 1 && (hour <= 12 || context.isWhole || follows(context, 'at'));
    return isUsual ? readBareClock(groups, context) : null;
  }),
  rule(
    `(?:12(?::00)?(?: oclock)? ?)?(?<name>noon|midday|midnight)${ROUGHLY}|12 ?nn|(?:the )?middle of the day`,
    ({ name = 'noon' }, context) =>
      /^ (?:snack|mass|oil)/.test(context.after) ? null : { clock: namedClock(name) },
  ),
  rule(`half (?:past )?${HOUR_OR_NOON}`, (groups, { after }) =>
    MEASURE_FOLLOWS.test(after) ? null : offsetClock(groups, 30),
  ),
  rule(
    `(?:(?:a )?quarter|(?<count>[0-5]?\\d)(?<unit> ?min(?:ute)?s?)?) (?<way>past|after|to|until|of|before) ${HOUR_OR_NOON}`,
    (groups, context) => {
      const { count = '15', unit, way } = groups;
      if (MEASURE_FOLLOWS.test(context.after)) return null;
      if (way === 'past') return offsetClock(groups, Number(count));
      // "Ten to five" is a time, but "from 10 to 5" and "10 to 11" are two.
      const isSpoken = /^(?:five|ten|twenty)/i.test(context.written) && way !== 'of';
      if (follows(context, 'from for') || (groups.count && !unit && !isSpoken)) return null;
      return offsetClock(groups, way === 'after' ? Number(count) : -Number(count));
    },
  ),
  // A range stands for its start, which takes its half of the day from the end.
  rule(
    `(?:between )?${HOUR}(?::${MINUTE})?(?: ?- ?|(?<=between [\\d:]{1,5}) and )(?<until>1[0-2]|\\d)(?::${SIXTY})?${HALF}`,
    (groups) => {
      const { minutes } = clockOf(groups);
      const end = clockOf({ ...groups, hour: groups.until, minute: '59' });
      const start = minutes > end.minutes ? (minutes + NOON) % MINUTES_A_DAY : minutes;
      return { clock: { minutes: start, eitherHalf: false } };
    },
  ),
  rule(`(?<place>${ZONE_ABBREVIATION}|eastern|pacific|central(?! [a-z]))(?: time)?`, readZone),
  rule('(?<place>(?:[a-z]+ ){1,3}?time)', readZone),
];
