import { cutToLength, toPlainPunctuation } from '../segments.js';

const ELLIPSIS = '...';

/** The user's words on one line, within `length` UTF-16 units. */
export function shorten(title: string, length: number): string {
  const words = toPlainPunctuation(title).replace(/\s+/g, ' ').trim();
  if (words.length <= length) return words;
  const cut = cutToLength(words, length - ELLIPSIS.length);
  const wordEnd = words.lastIndexOf(' ', cut.length);
  const kept = wordEnd > cut.length * 0.6 ? cutToLength(words, wordEnd) : cut;
  return `${kept.trimEnd()}${ELLIPSIS}`;
}

/** Titles in a row. Semicolons keep them apart when one holds a comma of its own. */
export function inARow(titles: readonly string[], hidden = 0): string {
  const row = titles.join(titles.some((title) => title.includes(',')) ? '; ' : ', ');
  return hidden > 0 ? `${row} +${hidden} more` : row;
}
