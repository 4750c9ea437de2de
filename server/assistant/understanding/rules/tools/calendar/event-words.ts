import type { LocalDate, LocalTime } from '../../../../../../common/contracts/local-time.js';
import { draftOne } from '../../../../../language/patterns/draft.js';
import { cut } from '../../../../../language/patterns/mentions.js';
import { anywhere, lookUp, part } from '../../../../../language/patterns/pattern.js';
import { findDurations } from '../../../../../language/time/find-durations.js';
import { findTimes } from '../../../../../language/time/find-times.js';
import type { Moment, When } from '../../../../../language/time/when.js';
import { instantAt, minutesOf } from '../../../../../platform/local-time.js';
import { MOST_MINUTES, type Service } from '../../../../commands/calendar/inputs.js';

/** The pieces that the calendar's rules share. */

export const CALENDAR_NAME = part`
  (?:(?:my|the) )?(?:(?:google|outlook|apple|icloud|work) )?(?:g?cal|cal[ae]nd[ae]r)`;
export const VIDEO = part`(?:google |g)?meet|zoom|video|hangouts?`;
export const LINK = part`
  (?:an? )?(?:new )?(?:(?:${VIDEO})(?: call| meeting)? link|meeting link|(?:google |g)meet|zoom)`;

const SERVICES: [RegExp, Service][] = [
  [anywhere`zoom`, 'zoom'],
  [anywhere`g?meet|hangouts?`, 'googlemeet'],
];

export function serviceIn(words: string): Service {
  return lookUp(words, SERVICES) ?? 'any';
}

const HALF_DAY = 12 * 60;
const CLOCK = String.raw`(noon|(?:2[0-3]|[01]?\d)(?::[0-5]\d)?) ?([ap](?:\.?m\.?)?)?`;
const RANGE = new RegExp(
  String.raw`(?<![\w:/-])(from |between |at )?${CLOCK} ?(-|to|till?|until|and) ?${CLOCK}(?![\w:/-])(?! ?(?:h|min))`,
  'gi',
);
const MONTH = part`\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`;
const AFTER_A_MONTH = new RegExp(`${MONTH} $`, 'i');
const DAYS_OF_A_MONTH = new RegExp(
  part`(${MONTH}) (\d\d?)(?:st|nd|rd|th)? ?(?:-|to|through|thru) ?(\d\d?)(?:st|nd|rd|th)?\b(?! ?[ap]m|:)`,
  'i',
);
const THROUGH = / (?:to|through|thru|until|till?|-) /gi;

/** Minutes after midnight, and whether the text settles which half of the day that is in. */
function clockOf(digits: string, half: string | undefined): [number, boolean] {
  if (/noon/i.test(digits)) return [HALF_DAY, true];
  const [hour = 0, minute = 0] = digits.split(':').map(Number);
  if (!half) return [hour * 60 + minute, hour > 12 || digits.startsWith('0')];
  return [(hour % 12) * 60 + minute + (/p/i.test(half) ? HALF_DAY : 0), true];
}

function inWords(minutes: number): string {
  const hour = Math.floor(minutes / 60) % 24;
  return `${hour % 12 || 12}:${String(minutes % 60).padStart(2, '0')}${hour < 12 ? 'am' : 'pm'}`;
}

export interface Lengthed {
  /** The text with only the start of a range left in it, and no length. */
  rest: string;
  minutes: number | null;
}

function takeRange(text: string): Lengthed | null {
  for (const match of text.matchAll(RANGE)) {
    const [whole, lead = '', from = '', fromHalf, joint = '', to = '', toHalf] = match;
    const [[start, isStartSure], [end, isEndSure]] = [clockOf(from, fromHalf), clockOf(to, toHalf)];
    const before = text.slice(0, match.index);
    const isMarked = isStartSure || isEndSure || lead !== '' || whole.includes(':');
    if (/and/i.test(joint) && !/between/i.test(lead)) continue;
    // "1-1 with Sam" and "March 3-5" are not hours.
    if (!isMarked && (joint !== '-' || AFTER_A_MONTH.test(before))) continue;
    const cycle = isStartSure && isEndSure ? MOST_MINUTES : HALF_DAY;
    const minutes = (end - start + 2 * MOST_MINUTES) % cycle;
    if (minutes === 0) continue;
    const sure = isStartSure ? start : end - minutes + MOST_MINUTES;
    const at = isStartSure || isEndSure ? inWords(sure) : from;
    return { rest: `${before}at ${at} ${text.slice(match.index + whole.length)}`.trim(), minutes };
  }
  return null;
}

/** How long: from "1-2pm", or from "for an hour". "In 20 minutes" is a time, and stays. */
export function takeLength(text: string): Lengthed {
  const length = findDurations(text).find(
    ({ start, minutes }) =>
      minutes >= 1 && minutes <= MOST_MINUTES && !/\bin $/i.test(text.slice(0, start)),
  );
  const unlengthed = length && { rest: cut(text, [length]), minutes: Math.round(length.minutes) };
  return takeRange(text) ?? unlengthed ?? { rest: text, minutes: null };
}

const EARLIEST_GUESS = minutesOf('07:00');
const LATEST_GUESS = minutesOf('19:00');
const EVENING = anywhere`dinner|drinks|party|movie|concert|night`;

/** With no am or pm, an event on a named day is in working hours, unless it sounds like an evening. */
export function likelyTime({ time, otherTime, namesDay }: When, words: string): LocalTime | null {
  if (!time || !otherTime || !namesDay) return time;
  if (EVENING.test(words)) return time > otherTime ? time : otherTime;
  const isWorking = minutesOf(time) >= EARLIEST_GUESS && minutesOf(time) < LATEST_GUESS;
  return isWorking ? time : otherTime;
}

export interface Described {
  title: string;
  when: When | null;
  minutes: number | null;
  /** For "March 3-5". */
  lastDate: LocalDate | null;
}

/** The words without the end of a span of days, and that end. */
function takeLastDay(words: string, moment: Moment): [string, LocalDate | null] {
  const text = words.replace(DAYS_OF_A_MONTH, '$1 $2 to $1 $3');
  for (const { index, 0: joint } of text.matchAll(THROUGH)) {
    const [before, after] = [text.slice(0, index), text.slice(index + joint.length)];
    const from = findTimes(before, moment).find(({ end }) => end === before.length);
    if (!from?.when.namesDay || from.when.time) continue;
    // "Friday to Monday" ends on the Monday after that Friday.
    const [to] = findTimes(after, {
      ...moment,
      now: instantAt(from.when.date, '12:00', moment.zone),
    });
    if (to?.start === 0 && !to.when.time) return [before + after.slice(to.end), to.when.date];
  }
  return [words, null];
}

/** "Lunch with Sam Friday 1-2pm". */
export function describeEvent(phrase: string, moment: Moment): Described {
  const [words, lastDate] = takeLastDay(phrase.replace(/,? \(?all[- ]day\b\)?/i, ''), moment);
  const { rest, minutes } = takeLength(words);
  const { draft, when } = draftOne(rest, moment);
  const title = draft.title.replace(/^(?:called|named|titled) /i, '');
  return { title, when, minutes, lastDate };
}
