import type { Days, LocalTime, TimeRange } from '../../../../common/contracts/local-time.js';
import { normalise } from '../../../language/patterns/normalise.js';
import { anywhere, part } from '../../../language/patterns/pattern.js';
import { HOUR, NO_TEXTS } from '../../../language/patterns/vocabulary.js';
import { findDurations } from '../../../language/time/find-durations.js';
import { findTimes } from '../../../language/time/find-times.js';
import type { Moment } from '../../../language/time/when.js';
import {
  addDays,
  MINUTES_A_DAY,
  minutesOf,
  timeOf,
  wallClock,
} from '../../../platform/local-time.js';
import type { QuietSpell } from '../../../profiles/quiet-spell.js';

const HALF_A_DAY = MINUTES_A_DAY / 2;
/** For someone on nights who does not say when they sleep. The reply names it. */
const DAYTIME_SLEEP = { start: '09:00', end: '16:00' };

const NIGHTS = anywhere`
  (?:on|working|work|doing|do|got|have) (?:\w+ )?(?:nights|overnights|graveyards?)|night ?shifts?`;
const SLEEP = anywhere`sleep(?:ing)?|asleep|in bed`;
const BUSY = anywhere`
  (?:in|got|have) (?:back.to.back )?meetings|back.to.back|busy|tied up|driving|teaching|napping|unavailable
  |(?:in|at) (?:an? |the )?(?:meeting|class|lectures?|exam|court|surgery|church|work|movies?|cinema)
  |on (?:a |my )?(?:shift|calls?|plane|flight)|(?:do not|don't) disturb|quiet|${NO_TEXTS}`;
/** These ask for something else, or speak of someone else or of every week. */
const NOT_A_SPELL = anywhere`
  remind|need to|have to|gotta|every|always|usually|quiet hours|am i|are you|was|were|he|she|they|is`;
const TILL = part`until|untill|till?|'til`;
const RANGE = anywhere`
  (?:from |between )?(${HOUR}) ?(?:to|and|${TILL}|-) ?(${HOUR})(?! ?(?:th|st|nd|rd)\b)`;
const UNTIL = anywhere`(?:${TILL}) (?:about |around |like )?(${HOUR})`;

/** "In meetings till 3", or "I'm on nights Thursday to Saturday, I sleep 9 to 4". */
export function readQuietSpell(text: string, moment: Moment): QuietSpell | null {
  const words = normalise(text);
  const isNights = NIGHTS.test(words);
  const isAway = isNights || SLEEP.test(words) || BUSY.test(words);
  if (!isAway || NOT_A_SPELL.test(words) || words.includes('?')) return null;

  const dayWords = words.replace(NIGHTS, ',').replace(new RegExp(RANGE, 'gi'), ',');
  const days = daysIn(dayWords.replace(UNTIL, ','), moment);
  if (isNights) {
    // Other hours in the text are those of the shift.
    const sleep = words.slice(SLEEP.exec(words)?.index ?? words.length);
    const hours = rangeIn(sleep, '05:00') ?? DAYTIME_SLEEP;
    // The last night is slept off on the day after.
    return days && { days: { ...days, last: addDays(days.last, 1) }, hours, isSleep: true };
  }

  const { date, time } = wallClock(moment.now, moment.zone);
  const range = rangeIn(words, '07:00');
  // With no day, "no texts from 10 to 7" is about every day.
  if (range && !days && (SLEEP.test(words) || anywhere`quiet|${NO_TEXTS}`.test(words))) return null;
  const isToday = !days || days.first === date;
  const hours = range ?? stretchFrom(isToday ? time : '00:00', words);
  const isSleep = SLEEP.test(words) && range !== null && days?.first !== days?.last;
  return hours && { days: days ?? { first: date, last: date }, hours, isSleep };
}

function daysIn(words: string, moment: Moment): Days | null {
  const today = wallClock(moment.now, moment.zone).date;
  // Each end by itself, as "Thursday to Saturday" would be read as a repeat.
  const ends = words.split(/ (?:to|through|thru|and|until|till?) |(?<=[a-z]) ?- ?(?=[a-z])/i);
  const named = ends
    .flatMap((end) => findTimes(end, moment))
    .map(({ when }) => when)
    .filter(({ namesDay, isPast }) => namesDay && !isPast);
  const [from, to = from] = [named[0], named.at(-1)];
  if (!from || !to) return null;
  const last = to.lastDate ?? to.date;
  // Said on the Friday, "Thursday to Saturday" has begun.
  const hasBegun =
    from.date > last || (named.length === 1 && anywhere`${TILL}|through`.test(words));
  return { first: hasBegun ? today : from.date, last };
}

function rangeIn(words: string, earliest: LocalTime): TimeRange | null {
  const [, from, to] = RANGE.exec(words) ?? [];
  if (!from || !to) return null;
  const start = nextOnTheClock(from, earliest);
  return { start, end: nextOnTheClock(to, timeOf(minutesOf(start) + 1)) };
}

function stretchFrom(start: LocalTime, words: string): TimeRange | null {
  const [, until] = UNTIL.exec(words) ?? [];
  if (until) return { start, end: nextOnTheClock(until, start === '00:00' ? '07:00' : start) };
  const minutes = /\bfor\b/i.test(words) ? findDurations(words)[0]?.minutes : undefined;
  if (!minutes || minutes >= MINUTES_A_DAY || start === '00:00') return null;
  return { start, end: timeOf(minutesOf(start) + minutes) };
}

/** Without am or pm, the first time from `earliest` that a clock shows this hour. */
function nextOnTheClock(hour: string, earliest: LocalTime): LocalTime {
  if (/^\D/.test(hour)) return /noon/i.test(hour) ? '12:00' : '00:00';
  const [hours = 0, minutes = 0] = (hour.match(/\d+/g) ?? []).map(Number);
  if (hours > 12 || hour.startsWith('0')) return timeOf(hours * 60 + minutes);
  const morning = (hours % 12) * 60 + minutes;
  if (/[ap]/i.test(hour)) return timeOf(morning + HALF_A_DAY * Number(/p/i.test(hour)));
  const from = minutesOf(earliest);
  return timeOf(from + ((morning - from + MINUTES_A_DAY) % HALF_A_DAY));
}
