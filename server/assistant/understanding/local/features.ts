import { isWord, phraseFeatures } from '../../../language/learning/tokens.js';
import { familyOf, type Label } from './labels.js';
import type { Word } from './task-words.js';

/** What each of the reader's three networks sees. */

const EDGE = { form: '#', kind: '#' };
const CONTENT_KINDS = new Set(['Noun', 'Person', 'Adjective', 'Other']);

/** The opening words mean different things beside each of these. */
const CUES = new Set(['TASK', 'DAY', 'CLOCK', 'LENGTH']);
const OUR_NOUNS = /^(?:reminder|list|calend|instead)/;

function around(words: readonly Word[], at: number): string[] {
  const [a, b, c, d, e, f] = [-3, -2, -1, 0, 1, 2].map((step) => words[at + step] ?? EDGE) as Six;
  return [
    ...[`a ${a.form}`, `b ${b.form}`, `c ${c.form}`, `d ${d.form}`, `e ${e.form}`, `f ${f.form}`],
    ...[`B ${b.kind}`, `C ${c.kind}`, `D ${d.kind}`, `E ${e.kind}`, `F ${f.kind}`],
    ...[`bc ${b.form} ${c.form}`, `cd ${c.form} ${d.form}`, `de ${d.form} ${e.form}`],
    ...[`Cd ${c.kind} ${d.form}`, `cD ${c.form} ${d.kind}`, `dE ${d.form} ${e.kind}`],
    ...[
      `BCD ${b.kind} ${c.kind} ${d.kind}`,
      `CDE ${c.kind} ${d.kind} ${e.kind}`,
      `DEF ${d.kind} ${e.kind} ${f.kind}`,
    ],
  ];
}
type Six = Record<0 | 1 | 2 | 3 | 4 | 5, typeof EDGE> & (typeof EDGE)[];

/** For whether a new part begins at this word. */
export function cutFeatures(words: readonly Word[], at: number): string[] {
  return around(words, at);
}

/** For the role of this word in its part. */
export function roleFeatures(part: readonly Word[], at: number, label: Label): string[] {
  const family = familyOf(label);
  const { form, kind } = part[at] ?? EDGE;
  const earlier = part.slice(Math.max(0, at - 8), Math.max(0, at - 1));
  return [
    ...around(part, at),
    ...[label, `${family} ${kind}`, `${family} d ${form}`, `${family} c ${part[at - 1]?.form}`],
    ...earlier.filter((word) => !CONTENT_KINDS.has(word.kind)).map((word) => `< ${word.form}`),
  ];
}

/** For what a part asks for. A title of several words counts as one. */
export function labelFeatures(part: readonly Word[]): string[] {
  const words = part.filter(({ form }, at) => form !== 'TASK' || part[at - 1]?.form !== 'TASK');
  const spoken = words.filter(isWord);
  const features = new Set(phraseFeatures(words));
  features.add(`length ${Math.min(12, spoken.length)}`);
  let before = { form: '^', kind: '^' };
  let isNegated = false;
  for (const word of spoken) {
    features
      .add(`${before.kind}+${word.kind}`)
      .add(`${before.form}+${word.kind}`)
      .add(`${before.kind}+${word.form}`);
    if (word.verbOf.length > 0) features.add(`its verb ${word.kind}`);
    if (isNegated) features.add(`not ${word.form}`);
    isNegated ||= word.kind === 'Negative';
    before = word;
  }
  const cues = spoken.flatMap(({ word, kind }) =>
    CUES.has(kind) ? kind : (OUR_NOUNS.exec(word)?.[0] ?? []),
  );
  for (const cue of new Set(cues)) {
    for (const { form } of spoken.slice(0, 5)) features.add(`${form} with ${cue}`);
  }
  spoken.slice(0, 3).forEach(({ form }) => features.add(`opens ${form}`));
  return [...features, `${before.kind}+$`];
}
