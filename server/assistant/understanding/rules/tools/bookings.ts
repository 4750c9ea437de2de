import { onlyNamed } from '../../../../language/match-title.js';
import { core, normalise } from '../../../../language/patterns/normalise.js';
import {
  anywhere,
  lookUp,
  opening,
  part,
  peel,
  whole,
} from '../../../../language/patterns/pattern.js';
import type { Reading } from '../../../../language/patterns/reading.js';
import { elapsed, HOUR } from '../../../../platform/local-time.js';
import {
  LONGEST_WORDS,
  offeredTypesSchema,
  type NamedType,
  type WantedType,
} from '../../../commands/bookings/event-types.js';
import type { TurnContext } from '../../../dialogue/turn-context.js';
import type { Interpretation } from '../../interpretation.js';
import { finding, declining } from './findings.js';

const CHOICE_OPEN_FOR = 2 * HOUR;

const CALENDLY = part`cal[ae]nd[ae]?l?y`;
const ONCE = part`single[- ]?use|one[- ]?(?:time|off|use)|1[- ]?time`;
const ASKS = part`
  (?:send|text|give|gimme|get|grab|show|share|find|make|create|generate)(?: me)?|
  (?:wh?at|where)(?:'s| is| are)|(?:i )?(?:need|want)|i'd like|(?:can|could|may) i (?:get|have)`;
const LINK = part`
  ${CALENDLY}(?: booking| scheduling)?(?: links?| url| page)?|(?:booking|scheduling) (?:links?|url)`;
/** Other words may come before the link only after "my" or "a", so that they hold no verb. */
const REQUEST = whole`
  (?:(?<verb>${ASKS}) )?(?:(?<owner>my|an?|the|another) (?<before>(?:\S+ ){0,5}?))??
  (?<plain>(?:(?:new|${ONCE}|\d+[- ]?min\w*) )*)(?<link>${LINK})(?:,? (?<after>(?:for|${ONCE}).*))?`;
const NAMES_CALENDLY = opening`${CALENDLY}`;
const NAMES_LINK = anywhere`links?|url`;
/** With no "me", the link is for somebody else. */
const PASSES_ON = whole`send|text|share`;
const SETS_UP = opening`make|create`;
const SINGLE_USE = anywhere`${ONCE}`;
const LENGTH = anywhere`(?<count>\d{1,3}(?:\.5)?|half(?: an?)?|an?|one)[- ]?(?<unit>m|min(?:ute)?s?|h|hrs?|hours?)(?: long)?`;
const COUNTS: [RegExp, number][] = [
  [opening`half`, 0.5],
  [whole`an?|one`, 1],
];
const SMALL_WORDS = /\b(?:for|an?|my|the|new)\b|,/gi;
const ABOUT_MEETING = anywhere`call|meeting|chat|intro|interview|consult\w*|demo`;
/** Someone else is to get it, or it is for later: either way, a task. */
const FOR_LATER = anywhere`
  to|by|before|after|and|then|later|today|tonight|tomorrow|tmrw|(?:mon|tues|wednes|thurs|fri|satur|sun)day`;
/** "My Calendly link for Dana is broken" is news. */
const TELLS = anywhere`is|isn't|was|has|does|doesn't|won't|works|broke|expired`;

/** "Send me my Calendly link", "one-time booking link for a 30 min call". */
export function readBookingRequest(reading: Reading, context: TurnContext): Interpretation | null {
  const { text, prompts, capabilities } = context;
  if (text.length > LONGEST_WORDS || prompts[0]?.ask === 'title') return null;
  const words = core(normalise(text));
  return (
    readChoice(words, reading, context) ?? readRequest(words, capabilities.includes('bookings'))
  );
}

function readRequest(words: string, isConnected: boolean): Interpretation | null {
  const parts = REQUEST.exec(words)?.groups;
  if (!parts) return null;
  const { verb = '', owner = '', before = '', plain = '', link = '', after = '' } = parts;
  const details = `${before} ${plain} ${after}`;
  if (FOR_LATER.test(details) || TELLS.test(details)) return null;

  const isSingleUse = SINGLE_USE.test(details);
  const wanted = readWanted(peel(details, SINGLE_USE));
  const isMine = /^my$/i.test(owner);
  if (!isSingleUse) {
    const isOwnJob = PASSES_ON.test(verb) || (SETS_UP.test(verb) && !isConnected);
    // "My Calendly" is a link, but "get a Calendly" is not.
    if (isOwnJob || !(NAMES_LINK.test(link) || (isMine && !before))) return null;
  }
  // A hotel has a booking link too.
  const isForMeetings = wanted.words ? ABOUT_MEETING.test(details) : isMine || isConnected;
  if (!NAMES_CALENDLY.test(link) && !isForMeetings && wanted.minutes === null) return null;
  const command = isSingleUse ? 'make_single_use_booking_link' : 'get_booking_link';
  return finding({ command, ...wanted });
}

function readWanted(details: string): WantedType {
  const { count, unit = '' } = LENGTH.exec(details)?.groups ?? {};
  const minutes = count && (lookUp(count, COUNTS) ?? Number(count)) * (/^h/i.test(unit) ? 60 : 1);
  const words = details.replace(LENGTH, ' ').replace(SMALL_WORDS, ' ').replace(/\s+/g, ' ').trim();
  return { words, minutes: minutes ? Math.ceil(minutes) : null };
}

/** "2", "the intro call" or "the 30 min one", after "Which one?". */
function readChoice(
  words: string,
  reading: Reading,
  { prompts, now }: TurnContext,
): Interpretation | null {
  const [[question], [request]] = [prompts, reading.requests];
  const offered = offeredTypesSchema.safeParse(question?.pending).data?.eventTypes;
  if (!question || !offered || elapsed(question.at, now) > CHOICE_OPEN_FOR) return null;
  if (request.intent === 'no') return declining();

  const [chosen, another] =
    request.intent === 'choice' && request.target.by === 'numbers'
      ? request.target.numbers.map((number) =>
          number < 0 ? offered.at(number) : offered[number - 1],
        )
      : typesNamed(readWanted(words.replace(/ one$/i, '')), offered);
  return chosen && !another
    ? finding({ command: 'make_single_use_booking_link', words: '', minutes: null, chosen })
    : null;
}

/** Stricter than a search, since the text may not be an answer at all. */
function typesNamed({ words, minutes }: WantedType, offered: NamedType[]): NamedType[] {
  const ofThatLength = offered.filter((type) => minutes === null || type.minutes === minutes);
  return minutes && !words ? ofThatLength : onlyNamed(words, ofThatLength);
}
