import { anyOf } from './vocabulary.js';

const ONES = 'one two three four five six seven eight nine';
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
const FIRSTS = 'first second third fourth fifth sixth seventh eighth ninth';
const LATER_ORDINALS =
  'tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth ' +
  'nineteenth twentieth';

const VALUES = new Map<string, number>([
  ...`${ONES} ${TEENS}`.split(' ').map((word, index) => [word, index + 1] as const),
  ...`${FIRSTS} ${LATER_ORDINALS}`.split(' ').map((word, index) => [word, index + 1] as const),
  ...TENS.split(' ').map((word, index) => [word, 20 + 10 * index] as const),
  ['thirtieth', 30],
]);

function valueOf(words = ''): number {
  return words.split(/[ -]/).reduce((sum, word) => sum + (VALUES.get(word) ?? 0), 0);
}

function clockOf(hour?: string, minutes?: string): string {
  return `${valueOf(hour)}:${String(valueOf(minutes)).padStart(2, '0')}`;
}

const TWO_DIGITS = `(?:${anyOf(TENS)}(?:[ -]${anyOf(ONES)})?|${anyOf(TEENS)})`;
const CARDINAL = `(?:${TWO_DIGITS}|${anyOf(ONES)})`;
const ORDINAL = `(?:(?:twenty|thirty)[ -])?${anyOf(`${FIRSTS} ${LATER_ORDINALS} thirtieth`)}`;
const HOUR = anyOf(`${ONES} ten eleven twelve`);
const MINUTES = `(?:oh?[ -]${anyOf(ONES)}|(?!sixty|seventy|eighty|ninety)${TWO_DIGITS})`;
/** In "the first one" and "that one", "one" is a thing. */
const NOT_A_PRONOUN = String.raw`(?!(?<=\b(?:the|that|this|which|last|next|other|\d+th) )one\b(?! [ap]m| oclock))`;

function words(pattern: string): RegExp {
  return new RegExp(String.raw`\b${pattern}\b`, 'g');
}

/** Rewrites that turn numbers in words into digits, in the order they must run. */
export const NUMBER_WORDS: [RegExp, (...match: string[]) => string][] = [
  [words(ORDINAL), (ordinal) => `${valueOf(ordinal)}th`],
  [words(`two thousand(?:(?: and)? (${CARDINAL}))?`), (_, rest) => String(2000 + valueOf(rest))],
  [
    words(`(?<=\\bat )(${anyOf(TEENS)}|twenty(?:[ -]${anyOf(ONES)})?) (hundred|${MINUTES})`),
    (_, hour, minutes) => clockOf(hour, minutes),
  ],
  [
    words(`(nineteen|twenty) (${TWO_DIGITS})`),
    (_, century, rest) => String(100 * valueOf(century) + valueOf(rest)),
  ],
  [
    words(`(?<!(?:twenty|thirty)[ -])(${HOUR})[ -](${MINUTES})(?![a-z -]{0,7}minute)`),
    (_, hour, minutes) => clockOf(hour, minutes),
  ],
  [
    words(`${NOT_A_PRONOUN}(${CARDINAL})(ish)?`),
    (_, number, ish = '') => `${valueOf(number)}${ish}`,
  ],
];
