import { matchesOf } from '../../platform/matches.js';
import { wallClock } from '../../platform/local-time.js';
import { CLOCK_RULES } from './clock-times.js';
import { DATE_RULES } from './dates.js';
import { DAY_PART_RULES } from './day-parts.js';
import { DAY_RULES } from './days.js';
import { HOLIDAY_RULES } from './holidays.js';
import { OFFSET_RULES } from './offsets.js';
import { merged, namesDay, type Parts } from './parts.js';
import { REPEAT_RULES } from './repeats.js';
import { DAY_STARTS } from './resolve.js';
import { PIECE_START, type Context } from './rule.js';
import { SPAN_RULES } from './spans.js';
import { originOf, type TidyText } from './tidy.js';
import { anyOf } from './vocabulary.js';
import type { Moment, Span } from './when.js';

/** The longest match wins, and the earlier rule among equals. */
const RULES = [
  ...OFFSET_RULES,
  ...DATE_RULES,
  ...CLOCK_RULES,
  ...DAY_RULES,
  ...DAY_PART_RULES,
  ...REPEAT_RULES,
  ...SPAN_RULES,
  ...HOLIDAY_RULES,
];

/** How many characters on each side of a piece its rule can see. */
const SURROUNDINGS = 60;

const PREPOSITION = anyOf(
  'at on by for to from until before after in within around through during over starting',
);
const ROUGHLY = anyOf('around about like roughly approx approximately exactly maybe say');
const LEAD = new RegExp(
  `(?:sometime )?(?<preposition>${PREPOSITION})(?:(?<=starting) (?:on|from|at|in))? (?:${ROUGHLY} )?`,
  'y',
);
const WORD_START = new RegExp(`${PIECE_START}[a-z\\d]`, 'gu');
const GLUE = /\)?(?: of | ?[,(-] ?| )/y;
const POSSESSIVE = /'s\b/y;

/** These open a mention of their own: "from Friday to Saturday", "daily until June". */
const SEPARATING = new Set(['to', 'from', 'until', 'through']);

/** Pieces of a time that stand together. Its span is in the tidy text. */
export interface Phrase extends Span {
  preposition: string | null;
  parts: Parts;
}

interface Scan {
  written: string;
  tidied: TidyText;
  setting: Pick<Context, 'today' | 'time' | 'isSmallHours' | 'country' | 'isWhole'>;
}

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

function longestPiece(
  scan: Scan,
  start: number,
  joined: Parts,
  lead: RegExpExecArray | null,
): Phrase | null {
  const { text } = scan.tidied;
  const from = start + (lead?.[0].length ?? 0);
  const preposition = lead?.groups?.preposition ?? null;
  let longest: Phrase | null = null;
  for (const { pattern, read } of RULES) {
    const match = matchAt(pattern, text, from);
    const end = from + (match?.[0].length ?? 0);
    if (!match || (longest && end <= longest.end)) continue;
    const origin = originOf(scan.tidied, from, end);
    const parts = read(match.groups ?? {}, {
      ...scan.setting,
      preposition,
      joined,
      before: text.slice(Math.max(0, start - SURROUNDINGS), start),
      after: text.slice(end, end + SURROUNDINGS),
      written: scan.written.slice(origin.start, origin.end),
    });
    if (parts) longest = { start, end, preposition, parts };
  }
  return longest;
}

function pieceAt(scan: Scan, start: number, joined: Parts): Phrase | null {
  const lead = matchAt(LEAD, scan.tidied.text, start);
  return (
    (lead && longestPiece(scan, start, joined, lead)) ?? longestPiece(scan, start, joined, null)
  );
}

function belongsWith({ parts }: Phrase, next: Phrase): boolean {
  if (SEPARATING.has(next.preposition ?? ''))
    return next.preposition === 'from' && Boolean(parts.repeat);
  // "Friday on the 5th" is one day, and "tomorrow for Friday" is two.
  const isSecondDay = namesDay(parts) && namesDay(next.parts);
  return !isSecondDay || ['on', 'in', 'starting', null].includes(next.preposition);
}

/** Grows a phrase by each piece that follows and adds something. */
function extended(scan: Scan, phrase: Phrase): Phrase {
  const { text } = scan.tidied;
  if (matchAt(POSSESSIVE, text, phrase.end)) return { ...phrase, end: POSSESSIVE.lastIndex };
  const glue = matchAt(GLUE, text, phrase.end);
  const next = glue && pieceAt(scan, phrase.end + glue[0].length, phrase.parts);
  if (!next || !belongsWith(phrase, next)) return phrase;
  // In "at 3 for Friday's party", Friday belongs to the party.
  if (!phrase.parts.edge && matchAt(POSSESSIVE, text, next.end)) return phrase;
  const parts = merged(phrase.parts, next.parts);
  const closesBracket = glue[0].includes('(') && text[next.end] === ')';
  return parts
    ? extended(scan, { ...phrase, end: next.end + (closesBracket ? 1 : 0), parts })
    : phrase;
}

export function scanPhrases(
  written: string,
  tidied: TidyText,
  moment: Moment,
  isWhole: boolean,
): Phrase[] {
  const { date: today, time } = wallClock(moment.now, moment.zone);
  const setting = {
    today,
    time,
    isSmallHours: time < DAY_STARTS,
    country: moment.country,
    isWhole,
  };
  const scan = { written, tidied, setting };
  const phrases: Phrase[] = [];
  for (const { index } of matchesOf(tidied.text, WORD_START)) {
    if (index < (phrases.at(-1)?.end ?? 0)) continue;
    const piece = pieceAt(scan, index, {});
    if (piece) phrases.push(extended(scan, piece));
  }
  return phrases;
}
