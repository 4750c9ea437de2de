const WORD_CHARACTER = String.raw`[^\s<>"“”()]`;
const BRACKETED = String.raw`\(${WORD_CHARACTER}*\)`;
const LAST_CHARACTER = String.raw`[^\s<>"“”()'’.,;:!?…*\]}]`;

/** A link ends before the punctuation of the sentence around it, but keeps brackets that it opened. */
const LINK = new RegExp(
  String.raw`(\bhttps?://(?:${WORD_CHARACTER}|${BRACKETED})*(?:${LAST_CHARACTER}|${BRACKETED}))`,
  'i',
);

export function splitLinks(body: string): { text: string; isLink: boolean }[] {
  return body
    .split(LINK)
    .map((text, index) => ({ text, isLink: index % 2 === 1 }))
    .filter(({ text }) => text !== '');
}
