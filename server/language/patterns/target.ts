import { cut, daysOf, namedDays, namesClock } from './mentions.js';
import { core, wordsOf } from './normalise.js';
import { anywhere, closing, lookUp, opening, part, peel, whole } from './pattern.js';
import type { Target } from './reading.js';
import { combine, findTimes } from '../time/find-times.js';
import type { Moment } from '../time/when.js';
import { IT, LIST, REMINDER, TASK } from './vocabulary.js';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];
const CARDINALS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const POSITION = part`
  (?:the )?(?:${ORDINALS.join('|')}|last|[1-3](?:st|nd|rd))(?: ones?| tasks?| items?)?
  |(?:(?:number|no\.?|task|item)s? |# ?)?(?:[1-9]\d?|${CARDINALS.join('|')})`;
const POSITIONS = whole`${POSITION}(?:(?:,? (?:and|&|\+|n) |, ?| ?[&+] ?| )${POSITION}){0,19}`;
const RANGE = whole`([1-9]\d?) ?(?:-|through|thru) ?([1-9]\d?)`;
const FIRST_FEW = whole`(?:the )?(?:first|top) (two|three|four|five|[2-5])`;

const GROUPS: [RegExp, Target][] = [
  [whole`|${IT}|(?:(?:the|my|this|that) )?(?:reminder|task|alarm|alert)`, { by: 'context' }],
  [
    whole`
      (?:all|both)(?: of)?(?: ${IT}| two| three| four| [2-9])?|everything
      |(?:them|it) (?:all|both)`,
    { by: 'all' },
  ],
  [
    whole`(?:all )?(?:the )?(?:rest|others?|other ones?|remaining(?: ones| tasks)?)(?: of ${IT})?
      |everything else|what(?:ever)?'s left`,
    { by: 'rest' },
  ],
  [whole`(?:my|the) next (?:${TASK}|one)`, { by: 'next' }],
  [whole`(?:my|the|that) (?:last|latest|newest|most recent|previous) ${TASK}`, { by: 'newest' }],
];

const MANY = anywhere`all|every(?:thing)?|reminders|tasks|alerts|alarms|to-?dos|list`;
const ON_THE_LIST = anywhere`(?:(?:off of|off|from|on|in|out of) )?(?:${LIST})|from (?:the )?list`;
const TASK_NOUN = anywhere`
  ${TASK}(?: times?)?(?: (?:that |which )?(?:i(?:'ve| have| had)?(?: set| made)?|set)(?: up)?)?
  (?: (?:to|for|about|of|on|regarding|that says|that|called|named))?`;
const LEADING = opening`
  all|any|every(?:thing)?|of|the|my|an?|that|this|those|these|about|for|to|with|on|out|from|'s
  |current|active|existing|upcoming|open|recurring|items|things|(?:time|date|day) (?:of|for|on)`;
const TRAILING = closing`
  for|from|on|at|to|and|the|my|one|set|any ?more|now|too|as well|already|off`;

function numberOf(word: string): number {
  if (word === 'last') return -1;
  return parseInt(word, 10) || Math.max(ORDINALS.indexOf(word), CARDINALS.indexOf(word)) + 1;
}

function countFrom(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}

function positionsIn(phrase: string): number[] {
  const [, first, last] = RANGE.exec(phrase) ?? [];
  if (first && last) return countFrom(Number(first), Number(last));
  const few = FIRST_FEW.exec(phrase)?.[1];
  if (few) return countFrom(1, numberOf(few.toLowerCase()));
  if (!POSITIONS.test(phrase)) return [];
  const words = wordsOf(phrase.replace(/(?<=st|nd|rd|th) one\b/gi, ''));
  return [...new Set(words.map(numberOf).filter((number) => number !== 0))];
}

/** A target that needs no title: "it", "both", "the rest", "1 and 3". */
export function readPointer(phrase: string): Target | null {
  const numbers = positionsIn(phrase);
  return numbers.length > 0 ? { by: 'numbers', numbers } : lookUp(phrase, GROUPS);
}

/** The words that could be in a title: "the reminder about the dentist" gives "dentist". */
export function subjectOf(phrase: string): string {
  const bare = phrase.replace(ON_THE_LIST, ' ').replace(TASK_NOUN, ' ').replace(/"/g, '');
  return peel(core(bare.replace(/ +/g, ' ')), LEADING, TRAILING);
}

const ONLY_A_NOUN = whole`${REMINDER}`;

export function readTarget(words: string, moment: Moment): Target {
  const phrase = core(words);
  const pointer = readPointer(phrase) ?? readPointer(phrase.replace(ON_THE_LIST, '').trim() || '?');
  if (pointer) return pointer.by === 'all' && ON_THE_LIST.test(phrase) ? { by: 'list' } : pointer;

  const mentions = findTimes(phrase, moment);
  const when = combine(mentions, moment);
  const subject = subjectOf(cut(phrase, mentions));
  if (subject && !ONLY_A_NOUN.test(subject)) {
    return { by: 'words', words: subject, on: namedDays(when) };
  }
  if (!when) return { by: MANY.test(phrase) ? 'list' : 'context' };
  // "My daily reminders" names no day, and must not be taken for the whole list.
  if (when.repeat) return { by: 'words', words: phrase, on: null };
  const exact = mentions.some((mention) => namesClock(phrase, mention));
  return { by: 'time', on: daysOf(when), time: exact ? when.time : null };
}
