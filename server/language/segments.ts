/** The longest body that Twilio accepts, in UTF-16 units. */
export const MAX_TEXT_LENGTH = 1600;

const GSM_BASIC = new Set(
  '@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !"#¤%&\'()*+,-./0123456789:;<=>?' +
    '¡ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà',
);
/** Each is sent as an escape and a character. */
const GSM_EXTENSION = new Set('\f^{}\\[~]|€');

const GSM_CAPACITY = { alone: 160, joined: 153 };
const UCS2_CAPACITY = { alone: 70, joined: 67 };

const PLAIN_FORMS: readonly (readonly [RegExp, string])[] = [
  [/[\u2018-\u201b\u2032\u2039\u203a`\u00b4]/g, "'"],
  [/[\u201c-\u201f\u2033\u00ab\u00bb]/g, '"'],
  [/[\u2010-\u2015\u2212\u2022]/g, '-'],
  [/\u2026/g, '...'],
  [/[\t\p{Zs}]/gu, ' '],
  [/[\u2028\u2029]/g, '\n'],
  // Joiners (U+200C and U+200D) stay: emoji and several scripts are spelled with them.
  [/[\u00ad\u200b\u2060\ufeff]/g, ''],
];

const graphemeSegmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });

export function isGsm7(text: string): boolean {
  return Array.from(text).every((one) => GSM_BASIC.has(one) || GSM_EXTENSION.has(one));
}

/** How many segments a carrier bills for. One character outside GSM-7 makes all of it UCS-2. */
export function countSegments(body: string): number {
  const isGsm = isGsm7(body);
  const sizes = Array.from(body, (one) => (isGsm && GSM_EXTENSION.has(one) ? 2 : one.length));
  const { alone, joined } = isGsm ? GSM_CAPACITY : UCS2_CAPACITY;
  if (sizes.reduce((total, size) => total + size, 0) <= alone) return 1;

  // An escape pair or a surrogate pair never straddles two segments.
  let segments = 1;
  let used = 0;
  for (const size of sizes) {
    if (used + size > joined) {
      segments += 1;
      used = 0;
    }
    used += size;
  }
  return segments;
}

/** Swaps typographic punctuation for its GSM-7 form, which more than doubles what a segment holds. */
export function toPlainPunctuation(text: string): string {
  return PLAIN_FORMS.reduce((plain, [fancy, form]) => plain.replace(fancy, form), text);
}

/** The longest start of a text that is within `length` UTF-16 units and splits no grapheme. */
export function cutToLength(text: string, length: number): string {
  // Whether there is a boundary at `length` depends on no more than the next code point.
  const straddling = graphemeSegmenter.segment(text.slice(0, length + 2)).containing(length);
  return straddling ? text.slice(0, straddling.index) : text;
}

/** Parts that Twilio accepts, in order, broken at a line end if possible and else between words. */
export function splitText(body: string): string[] {
  const parts: string[] = [];
  let rest = body;
  while (rest.length > MAX_TEXT_LENGTH) {
    const part = firstPart(rest);
    parts.push(part.trimEnd());
    rest = rest.slice(part.length).trimStart();
  }
  return [...parts, rest].filter((part) => part !== '');
}

function firstPart(text: string): string {
  const reach = text.slice(0, MAX_TEXT_LENGTH + 1);
  const breakAt = [reach.lastIndexOf('\n'), reach.lastIndexOf(' ')].find((index) => index > 0);
  // Only a "grapheme" of stacked accents can fill a whole text, and it has to be cut somewhere.
  return (
    cutToLength(text, breakAt ?? MAX_TEXT_LENGTH) ||
    text.slice(0, MAX_TEXT_LENGTH).replace(/\p{Surrogate}$/u, '')
  );
}
