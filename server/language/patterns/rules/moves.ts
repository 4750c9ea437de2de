import { matchesOf } from '../../../platform/matches.js';
import { cut } from '../mentions.js';
import { core, wordsOf } from '../normalise.js';
import { anywhere, around, capture, closing, opening, part, peel, whole } from '../pattern.js';
import type { NewTime } from '../reading.js';
import { type Clause, type Finding } from '../rule.js';
import { readPointer, readTarget } from '../target.js';
import { findDurations } from '../../time/find-durations.js';
import { combine, findTimes } from '../../time/find-times.js';
import type { Moment, When } from '../../time/when.js';
import { CHAT, isInquiry, IT, LIST, TASK } from '../vocabulary.js';

const MAX_PIVOTS = 6;
const MAX_UNNAMED_WORDS = 14;

const PUSH = part`move|push|bump|delay|defer|put off`;
const CHANGE = part`
  ${PUSH}|re-?sche?dule|postpone|change|chang|update|edit|ad?just|modify|amend|alter|reset|switch
  |shift|replace|revise|extend|swap|correct|redo|transfer|fix(?= (?:the|my|that) )
  |(?:add|put)(?= ${IT} (?:to|on|for) )`;
const CHANGED = part`
  changed|moved|updated|rescheduled|pushed|postponed|switched|adjusted|reset|bumped`;
const CHANGE_VERB = anywhere`${CHANGE}`;
const OPENS_WITH_CHANGE = opening`(?:(?:i (?:need|want|have) to|can (?:i|we)) )?(?:${CHANGE})`;
const OPENS_WITH_PUSH = opening`${PUSH}`;
const RESET = opening`(?:set|put|make|have|add)(?= (?:all|my|the|that|this|it)\b)`;
const PASSIVE = anywhere`(?:(?:needs to|should|has to|to) be |(?:has been|is|was|got) )?${CHANGED}`;
const GOT_MOVED = opening`(?!it\b)(?:[\w']+ ){1,4}(?:has been|is|was|got) ${CHANGED}`;
const NAMES_TASK = anywhere`${TASK}|my remind|reminding`;
const OFF_THE_LIST = anywhere`(?:off|from) (?:${LIST})`;
const ASKS_TO_SEE = opening`show|list|tell|read`;
/** "Cancel the vet reminder and reset it for Friday". */
const CANCELS_FIRST = opening`cancel|delete|remove`;
const AND_MOVE = anywhere`(?:and|then) \w+(?: ${IT})?(?= (?:to|for|on) )`;
const DENIED = anywhere`(?:don't|do not|didn't|never|not to) ${CHANGE}`;

const RATHER_THAN = anywhere`instead (?:of|for|on)|rather than|(?:and )?not`;
const INSTEAD = anywhere`instead|rather than`;
const REMIND_ME = opening`(?:remind me|set (?:a |the |my )?reminder)(?: (?:to|about|of|for))?`;
const TO = /(?:^| )(?:to|until|till?)(?: be)?(?: (?:at|on|for))? /gi;
const FOR = /(?:^| )for /gi;
const BARE_HOUR = opening`
  \d{1,4}(?::\d\d)?(?=$|,| (?:on|in|at|for|this|next|and|tonight|tomorrow|\w+day)\b)`;
const EARLIER = anywhere`up|earlier|sooner|forward|ahead`;
const DIRECTION = closing`up|back|forward|ahead|out|over|off|by|to|be|for|later|earlier|instead`;

interface Move {
  subject: string;
  to: NewTime | null;
}

function asTime(phrase: string): string {
  return BARE_HOUR.test(phrase) ? `at ${phrase}` : phrase;
}

function timeOpening(phrase: string, moment: Moment): When | null {
  const mentions = findTimes(asTime(phrase), moment);
  return mentions[0] && mentions[0].start <= 'the '.length ? combine(mentions, moment) : null;
}

/** Drops "instead of Friday", which names the old time. Null if the text has no such part. */
function withoutOldTime(text: string, moment: Moment): string | null {
  const [before, after] = around(text, RATHER_THAN) ?? [];
  if (before === undefined || after === undefined) return null;
  // A month's name alone is a time only after "in".
  for (const rest of [asTime(after.trim()), `in${after}`]) {
    const [old] = findTimes(rest, moment);
    if (old?.start === 0) return core(before + rest.slice(old.end));
  }
  return null;
}

function moveByLength(text: string): Move | null {
  const length = findDurations(text).at(-1);
  if (!length || (length.direction === null && length.end < text.length)) return null;
  const subject = text.slice(0, length.start).trim();
  if (/\bin$/i.test(subject) || /^in /i.test(text.slice(length.start))) return null;
  const { minutes, direction } = length;
  if (direction === 'before') return { subject, to: { by: 'lead', minutes } };
  const isEarlier = direction === 'earlier' || (!direction && EARLIER.test(subject.slice(-12)));
  return { subject, to: { by: 'shift', minutes: isEarlier ? -minutes : minutes } };
}

/** The new time follows the last "to" that has a time after it, or the last "for". */
function moveByPivot(text: string, word: RegExp, moment: Moment): Move | null {
  for (const pivot of matchesOf(text, word).slice(-MAX_PIVOTS).reverse()) {
    const [phrase = ''] = text.slice(pivot.index + pivot[0].length).split(/ from (?!now)/i);
    const when = timeOpening(phrase, moment);
    if (when) return { subject: text.slice(0, pivot.index), to: { by: 'when', when } };
  }
  return null;
}

function moveByLastTime(text: string, moment: Moment): Move {
  const last = findTimes(text, moment).at(-1);
  if (!last || last.end < text.length) return { subject: text, to: null };
  return { subject: cut(text, [last]), to: { by: 'when', when: last.when } };
}

export function moving({ subject, to }: Move, moment: Moment, sure = true): Finding {
  const target = readTarget(peel(subject, DIRECTION), moment);
  const when = to?.by === 'when' ? to.when : null;
  return { request: { intent: 'reschedule_task', target, to }, sure, when };
}

/** The words between the verb and the new time, or before the verb in "X is moved to Friday". */
function withoutVerb(text: string): string {
  const opener = [OPENS_WITH_CHANGE, RESET, REMIND_ME].find((verb) => verb.test(text));
  if (opener) return text.replace(opener, '');
  if (CANCELS_FIRST.test(text)) return text.replace(CANCELS_FIRST, '').replace(AND_MOVE, '');
  return text.replace(PASSIVE.test(text) ? PASSIVE : CHANGE_VERB, '').replace(/ +/g, ' ');
}

/** "Remind me to study on Saturday instead of Sunday". */
export function correctedReminder({ text, moment }: Clause): Finding | null {
  if (!REMIND_ME.test(text)) return null;
  const words = withoutOldTime(text, moment) ?? capture(text, whole`(.+) instead`);
  if (words === null) return null;
  const rest = withoutVerb(words);
  const mentions = findTimes(rest, moment);
  const when = combine(mentions, moment);
  return when && moving({ subject: cut(rest, mentions), to: { by: 'when', when } }, moment);
}

/** A move in words that leave no doubt of it, so that any time near the end is the new one. */
function plainMove(words: string, moment: Moment): Move {
  return (
    moveByLength(words) ??
    moveByPivot(words, TO, moment) ??
    moveByPivot(words, FOR, moment) ??
    moveByLastTime(words, moment)
  );
}

/** A move that says neither "reminder" nor "reschedule", and so could be a chore: "move the car". */
function impliedMove(text: string, words: string, moment: Moment): Finding | null {
  if (CHAT.test(text) || wordsOf(text).length > MAX_UNNAMED_WORDS) return null;
  const stated = moveByLength(words) ?? moveByPivot(words, TO, moment);
  if (stated && OPENS_WITH_CHANGE.test(text)) return moving(stated, moment);
  if (stated) return PASSIVE.test(text) ? moving(stated, moment, GOT_MOVED.test(text)) : null;
  if (!OPENS_WITH_PUSH.test(text)) return null;
  const guess = plainMove(words, moment);
  if (readPointer(peel(guess.subject, DIRECTION))) return moving(guess, moment);
  return /^(?:the|my) \w+$/i.test(words) ? moving(guess, moment, false) : null;
}

/** "Push it to 4", "change my dentist reminder from Monday to Tuesday". */
export function move({ text, moment }: Clause): Finding | null {
  const isChange = CHANGE_VERB.test(text) || PASSIVE.test(text) || INSTEAD.test(text);
  if (!isChange && !RESET.test(text)) return null;
  if (isInquiry(text) || [ASKS_TO_SEE, DENIED, OFF_THE_LIST].some((one) => one.test(text)))
    return null;
  const words = withoutVerb(withoutOldTime(text, moment) ?? text).replace(/ instead$/i, '');
  const isPlain =
    NAMES_TASK.test(text) || /^(?:re-?sche?dule|postpone|(?:set|put) it)\b/i.test(text);
  if (!isPlain) return impliedMove(text, words, moment);
  const found = plainMove(words, moment);
  return isChange || found.to ? moving(found, moment) : null;
}
