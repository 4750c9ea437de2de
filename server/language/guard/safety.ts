import { isWord, phraseFeatures, tokenise } from '../learning/tokens.js';
import { byMeaning, network } from '../learning/weights.js';

export type Concern = 'opt_out' | 'crisis' | 'neither';

const REACH = 4;
/** From this, no second opinion could raise an alarm, so plain texts are spared its cost. */
const PLAINLY_NEITHER = 0.995;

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
  const byWords = network<Concern>('safety').predict(safetyFeatures(text));
  const meaning = byWords.neither < PLAINLY_NEITHER && byMeaning<Concern>(text);
  if (!meaning) return byWords;
  // That network also knows some kinds of request, which are all neither.
  const second = { ...meaning, neither: Math.max(0, 1 - meaning.opt_out - meaning.crisis) };

  // A geometric mean, so that either can veto what only looks worrying to the other.
  const mean = (concern: Concern): number => Math.sqrt(byWords[concern] * second[concern]);
  const total = mean('opt_out') + mean('crisis') + mean('neither');
  return {
    opt_out: mean('opt_out') / total,
    crisis: mean('crisis') / total,
    neither: mean('neither') / total,
  };
}
