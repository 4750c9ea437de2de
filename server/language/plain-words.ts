import { distance } from 'fastest-levenshtein';

/** Stands in `plainWords` where punctuation, an emoji or a new line ended a clause. */
export const CLAUSE_BREAK = '/';

/** Lower case, without accents, apostrophes or invisible characters: "Zoë’s" becomes "zoes". */
export function foldLetters(text: string): string {
  return text
    .replace(/['’‘`´ʼ]/g, '')
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase();
}

/** Whether one wrong, missing, extra or swapped letter is all that parts two words. */
export function isOneSlipApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  const edits = distance(a, b);
  if (edits !== 2 || a.length !== b.length) return edits === 1;
  let at = 0;
  while (a[at] === b[at]) at += 1;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

export interface Spelling {
  /** Short forms and slips, listed under the words that they stand for. */
  variants: Readonly<Record<string, string>>;
  /** Words with no everyday neighbour, so that anything one slip away is safely read as them. */
  distinctive: readonly string[];
}

/** Makes a function that rewrites a text as single-spaced, folded, correctly spelled words. */
export function plainWords({ variants, distinctive }: Spelling): (text: string) => string {
  const meanings = new Map([
    ...distinctive.map((word) => [word, word] as const),
    ...Object.entries(variants).flatMap(([meaning, forms]) =>
      [meaning, ...forms.split(' ')].map((form) => [form, meaning] as const),
    ),
  ]);
  const respell = (word: string): string =>
    meanings.get(word) ??
    meanings.get(word.replace(/(.)\1{2,}/g, '$1')) ??
    distinctive.find((known) => isOneSlipApart(known, word)) ??
    word.replace(/(\p{L})\1{2,}/gu, '$1');

  return (text) =>
    foldLetters(text)
      .replace(/&/g, ' and ')
      .split(/[.,;:!?()\n—–\p{Extended_Pictographic}]|\s-+\s/u)
      .map((clause) => (clause.match(/[\p{L}\p{N}]+/gu) ?? []).map(respell).join(' '))
      .filter(Boolean)
      .join(` ${CLAUSE_BREAK} `);
}

/** A regular expression group that matches any one of the given patterns. */
export function anyOf(...patterns: string[]): string {
  return `(?:${patterns.join('|')})`;
}
