import { anywhere, capture, part, whole } from '../../../../../language/patterns/pattern.js';
import type { DocumentCall, Phrasing } from './phrases.js';

const NOTION = part`(?:my |our )?notion(?: workspace)?`;
const IN_NOTION = part` (?:in|on|from) ${NOTION}`;
const TO_NOTION = part` (?:to|in|in ?to|on ?to|on) ${NOTION}`;
const NEW_NOTE = part`(?:an? )?(?:new |quick )?(?:note|brain ?dump)`;
const PUT = part`save|add|send|put|jot(?: down)?|write|copy|export|dump|stick|throw`;

/** Each says a request about Notion as the same request about a doc or a drive. */
const REWORDINGS: [RegExp, string][] = [
  [anywhere`(?:page|doc)(s?)${IN_NOTION}`, 'doc$1'],
  [anywhere`notion (?:page|doc|note)(s?)`, 'doc$1'],
  [anywhere`^(?:search|look in|look through) ${NOTION}(?: for)?`, 'search drive for'],
  [
    anywhere`^(?:(?:${PUT}|make)(?: ${NEW_NOTE})?|${NEW_NOTE})${TO_NOTION}( as)?`,
    'save to a doc$1',
  ],
  [anywhere`^(?:${PUT}) (?!to )(.+?)${TO_NOTION}`, 'save $1 to a doc'],
  [anywhere`(?:in|on|from) ${NOTION}$`, 'in drive'],
  [anywhere`^notion$`, 'save to a doc'],
  [anywhere`^(read|summ?[ae]ri[sz]e) (?!the |my )(.+?)(?: page)?${IN_NOTION}`, '$1 my $2 doc'],
  // "Read my reading list in Notion" names a page without saying so.
  [anywhere`(?:in|on|from) ${NOTION}`, 'doc'],
];

const SAVES_QUOTE = whole`${PUT} ["“](.+)["”]${TO_NOTION}`;
/** With nothing after a colon, these are to-dos. */
const NEEDS_WORDS = anywhere`^notion$|an? ${NEW_NOTE}${TO_NOTION}`;
const MENTIONS_NOTION = anywhere`notion`;
const NOTION_DOC = anywhere`notion docs?|docs?${IN_NOTION}`;

/**
 * Reads a text with `read`, which knows docs. If the text says Notion, it is reworded for `read`, so
 * that both tools take the same wordings and leave the same to-dos alone.
 */
export function readForEitherTool(
  phrasing: Phrasing,
  read: (phrasing: Phrasing) => DocumentCall | null,
): DocumentCall | null {
  const asItStands = read(phrasing);
  if (!MENTIONS_NOTION.test(phrasing.head)) return asItStands;
  if (!phrasing.tail && NEEDS_WORDS.test(phrasing.head)) return asItStands;
  // In "make a doc called Notion tips", it is only a word.
  if (asItStands && !NOTION_DOC.test(phrasing.head)) return asItStands;

  const text = capture(phrasing.verbatim, SAVES_QUOTE);
  if (text) return { command: 'create_document', from: 'text', text, title: null, tool: 'notion' };

  for (const [pattern, replacement] of REWORDINGS) {
    if (!pattern.test(phrasing.head)) continue;
    const reword = (words: string): string =>
      words.replace(pattern, replacement).replace(/(?<=^save .*to a doc) as /i, ' called ');
    const { head, line, verbatim } = phrasing;
    const reworded = { head: reword(head), line: reword(line), verbatim: reword(verbatim) };
    const call = read({ ...phrasing, ...reworded });
    if (call && 'tool' in call) return { ...call, tool: 'notion' };
  }
  return null;
}
