import fc from 'fast-check';
import { countSegments, MAX_TEXT_LENGTH, splitText, toPlainPunctuation } from './segments.js';

const FAMILY = '👨‍👩‍👧';

describe('countSegments', () => {
  it.each([
    ['a full GSM-7 segment', 'a'.repeat(160), 1],
    ['one character more', 'a'.repeat(161), 2],
    ['two full joined segments', 'a'.repeat(306), 2],
    ['one character more than two', 'a'.repeat(307), 3],
    ['accents that GSM-7 has', 'é'.repeat(160), 1],
    ['extension characters, which count two', '€'.repeat(81), 2],
    ['an extension character on the join', `${'a'.repeat(152)}€${'a'.repeat(152)}`, 3],
    ['a full UCS-2 segment', `ë${'a'.repeat(69)}`, 1],
    ['one curly quote', `’${'a'.repeat(70)}`, 2],
    ['two full UCS-2 segments', 'ж'.repeat(134), 2],
    ['an emoji, which counts two', `😀${'a'.repeat(69)}`, 2],
    ['an emoji on the join', `${'a'.repeat(66)}😀${'a'.repeat(66)}`, 3],
  ])('counts %s', (_name, body, segments) => {
    expect(countSegments(body)).toBe(segments);
  });
});

describe('toPlainPunctuation', () => {
  it.each([
    ['quotes', '“Mom’s” ‘day’', `"Mom's" 'day'`],
    ['dashes and an ellipsis', 'a – b — c…', 'a - b - c...'],
    ['odd spaces', '3:00\u202fPM\u00a0to\u200bday', '3:00 PM today'],
    ['no letters or emoji', `Zoë 買い物 ${FAMILY}`, `Zoë 買い物 ${FAMILY}`],
  ])('changes %s', (_name, text, plain) => {
    expect(toPlainPunctuation(text)).toBe(plain);
  });
});

describe('splitText', () => {
  it('leaves a text that fits alone', () => {
    const body = 'a'.repeat(MAX_TEXT_LENGTH);
    expect(splitText(body)).toEqual([body]);
  });

  it('breaks a long list at line ends', () => {
    const lines = Array.from({ length: 90 }, (_, index) => `${index}. call Zoë about it ${FAMILY}`);
    const parts = splitText(lines.join('\n'));
    expect(parts).toHaveLength(2);
    expect(parts.flatMap((part) => part.split('\n'))).toEqual(lines);
  });

  it('cuts an endless grapheme rather than never finishing', () => {
    const body = `e${'\u0301'.repeat(2000)}`;
    expect(splitText(body).map((part) => part.length)).toEqual([1600, 401]);
  });

  it('keeps every grapheme whole and in order', () => {
    const graphemes = (text: string) =>
      Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
    const pieces = fc.array(fc.constantFrom('a', 'e\u0308', FAMILY, '🇬🇧'), {
      minLength: 500,
      maxLength: 900,
    });
    fc.assert(
      fc.property(pieces, (written) => {
        const parts = splitText(written.join(''));
        expect(parts.flatMap(graphemes)).toEqual(written);
        expect(Math.max(...parts.map((part) => part.length))).toBeLessThanOrEqual(MAX_TEXT_LENGTH);
      }),
      { seed: 1, numRuns: 20 },
    );
  });
});
