import { isWord, phraseFeatures, tokenise } from '../learning/tokens.js';
import { network } from '../learning/weights.js';

export type Concern = 'opt_out' | 'crisis' | 'neither';

const REACH = 4;

/** Adds pairs of words that stand a little apart, as "wish" and "wake" do. */
export function safetyFeatures(text: string): string[] {
  const tokens = tokenise(text).filter(isWord);
  const stems = tokens.map(({ form }) => form.slice(0, 5));
  const pairs = stems.flatMap((stem, at) =>
    stems.slice(at + 2, at + REACH).map((later) => `${stem}~${later}`),
  );
  return [...phraseFeatures(tokens), ...new Set(pairs)];
}

/** How likely it is that a text asks us to stop, or speaks of self-harm, in words that no phrase lists. */
export function concernsIn(text: string): Record<Concern, number> {
  return network<Concern>('safety').predict(safetyFeatures(text));
}
