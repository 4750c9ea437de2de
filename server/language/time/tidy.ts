import { matchesOf } from '../../platform/matches.js';
import { NUMBER_WORDS } from './number-words.js';
import { respell } from './spelling.js';
import { WEEKDAY } from './vocabulary.js';
import type { Span } from './when.js';

/** A text in the one spelling that the grammar knows, with the way back to what was written. */
export interface TidyText {
  text: string;
  /** For each character, the stretch of the written text that it stands for. */
  origins: Span[];
}

type Rewrite = [RegExp, (...match: string[]) => string];

const REWRITES: Rewrite[] = [
  [/[A-Z]/g, (letter) => letter.toLowerCase()],
  [/[‘’`]/g, () => "'"],
  [/[‐-―]/g, () => '-'],
  [/(?<![a-z])@|@(?=\d)/g, () => ' at '],
  [/~(?=\d)/g, () => ' around '],
  [/[^\S\n]+/g, () => ' '],
  [/(?<=\b(?:at|to|by|for|in|until|tomorrow|tmrw|today))\d/g, (digit) => ` ${digit}`],
  [/(?<=\b\d\d?)(?:;(?=[0-5]\d(?!\d))|,(?=(?:00|15|30|45) ?[ap]m\b))/g, () => ':'],
  [/(?<=-\d\d)t(?=\d\d:)/g, () => ' '],
  [/(?<![a-z'])([ap])(?:\. ?m\b\.?| m\b)/g, (_, half) => `${half}m`],
  [/(?<![a-z])o[' ]{0,2}clock\b/g, () => 'oclock'],
  [/\bmid[ -](day|night)\b/g, (_, part) => `mid${part}`],
  [/\b(?:2?[a-z]+|b4)\b/g, respell],
  [new RegExp(`\\b(?![a-z]+day)(${WEEKDAY})\\.(?= ?\\d| at )`, 'g'), (_, name = '') => name],
  ...NUMBER_WORDS,
];

/** Where a stretch of the tidy text was in the written one. */
export function originOf({ origins }: TidyText, start: number, end: number): Span {
  return { start: origins[start]?.start ?? 0, end: origins[end - 1]?.end ?? 0 };
}

function rewrite(source: TidyText, [pattern, replace]: Rewrite): TidyText {
  const origins: Span[][] = [];
  let text = '';
  let copied = 0;
  for (const match of matchesOf(source.text, pattern)) {
    const replacement = replace(...match);
    if (replacement === match[0]) continue;
    const end = match.index + match[0].length;
    text += source.text.slice(copied, match.index) + replacement;
    origins.push(
      source.origins.slice(copied, match.index),
      new Array<Span>(replacement.length).fill(originOf(source, match.index, end)),
    );
    copied = end;
  }
  if (copied === 0) return source;
  origins.push(source.origins.slice(copied));
  return { text: text + source.text.slice(copied), origins: origins.flat() };
}

/** Lower case, single spaces, time words spelled in full and numbers in digits. */
export function tidy(text: string): TidyText {
  const origins = Array.from({ length: text.length }, (_, start) => ({ start, end: start + 1 }));
  return REWRITES.reduce(rewrite, { text, origins });
}
