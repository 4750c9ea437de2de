import { isOneSlipApart } from './plain-words.js';
import { TitleIndex } from './title-index.js';
import { splitWords, termReader, type Term } from './title-terms.js';

/**
 * The shortest word in which each kind of slip is forgiven. Swapped letters seldom make another
 * word; a changed or final letter often does ("paper" and "pager", "plan" and "plant").
 */
const MIN_LENGTH = { swapped: 4, dropped: 5, other: 6 };
const MIN_PREFIX_LENGTH = 4;
/** "Card" is not short for "cardio", but "dent" is for "dentist". */
const MIN_LETTERS_CLIPPED = 3;

enum Fit {
  None,
  Weak,
  /** The user's words hold the whole title and a little more. */
  Covers,
  /** The title holds all of the user's words. */
  Within,
  /** The same content words. */
  Equal,
  Verbatim,
}

export interface TitleMatch<T> {
  /** Every equally good candidate, in the order given. With two or more, ask which. */
  matches: T[];
  /** Whether the fit is close enough to act on. */
  strong: boolean;
}

function isShortFor(short: string, long: string): boolean {
  return (
    short.length >= MIN_PREFIX_LENGTH &&
    long.length - short.length >= MIN_LETTERS_CLIPPED &&
    long.startsWith(short)
  );
}

const sortedLetters = (word: string): string => Array.from(word).sort().join('');

function isTypo(a: string, b: string): boolean {
  if (!isOneSlipApart(a, b)) return false;
  const length = Math.max(a.length, b.length);
  if (sortedLetters(a) === sortedLetters(b)) return length >= MIN_LENGTH.swapped;
  const isInnerLetter = a.length !== b.length && !a.startsWith(b) && !b.startsWith(a);
  return length >= (isInnerLetter ? MIN_LENGTH.dropped : MIN_LENGTH.other);
}

export function isAlike(said: Term, titled: Term): boolean {
  if (said.stem === titled.stem) return true;
  if (said.word[0] !== titled.word[0] || /\d/.test(said.word + titled.word)) return false;
  return (
    isTypo(said.word, titled.word) ||
    isTypo(said.stem, titled.stem) ||
    (said.role === 'subject' && isShortFor(said.word, titled.word))
  );
}

/** Respaces a title the way the user did: "dry cleaning" and "drycleaning" are the same words. */
function compoundAligner(saidWords: string[]): (titleWords: string[]) => string[] {
  const whole = new Set(saidWords);
  const pairs = saidWords.map((_word, at) => saidWords.slice(at, at + 2));
  const parts = new Map(pairs.map((pair) => [pair.join(''), pair]));
  return (titleWords) => {
    const aligned: string[] = [];
    for (const word of titleWords) {
      const joined = `${aligned.at(-1) ?? ' '}${word}`;
      if (/\d/.test(word)) aligned.push(word);
      else if (whole.has(joined)) aligned.splice(-1, 1, joined);
      else aligned.push(...(parts.get(word) ?? [word]));
    }
    return aligned;
  };
}

const isSubject = (term: Term): boolean => term.role === 'subject';
const isAction = (term: Term): boolean => term.role === 'action';

/** Light verbs count only when they are all there is. */
function withoutLightVerbs(terms: Term[]): Term[] {
  const rest = terms.filter((term) => term.role !== 'light');
  return rest.length > 0 ? rest : terms;
}

interface Score {
  fit: Fit;
  /** Orders candidates of the same fit. */
  detail: number;
}

const NO_FIT: Score = { fit: Fit.None, detail: 0 };

function score(said: Term[], title: Term[]): Score {
  const shared = title.filter((term) => said.some((other) => isAlike(other, term)));
  if (shared.length === 0) return NO_FIT;

  const extra = said.filter((term) => !shared.some((other) => isAlike(term, other)));
  const missing = title.filter((term) => !shared.includes(term));
  const exact = said.filter((term) => shared.some((other) => other.stem === term.stem)).length;
  const detail = shared.length + exact;

  if (extra.length === 0) {
    // A title that needed a typo or a prefix never beats one that holds the very words.
    return {
      fit: missing.length === 0 && exact === said.length ? Fit.Equal : Fit.Within,
      detail: exact + (missing.length === 0 ? 0.5 : 0),
    };
  }
  const isOtherAction = extra.some(isAction) && title.some(isAction);
  const hasLittleElse = extra.length <= Math.ceil(title.length / 2);
  if (missing.length === 0 && hasLittleElse && !isOtherAction) return { fit: Fit.Covers, detail };
  if (missing.length > 0 && !shared.some(isSubject)) return NO_FIT;
  return { fit: Fit.Weak, detail };
}

/** Finds the tasks that a user means by some words. */
export function matchTitle<T extends { title: string }>(
  words: string,
  candidates: readonly T[],
): TitleMatch<T> {
  const { matches, fit } = bestFit(words, candidates);
  return { matches, strong: fit > Fit.Weak };
}

/** The tasks that some words name with no word to spare: "vitamins", but not "skip vitamins". */
export function onlyNamed<T extends { title: string }>(
  words: string,
  candidates: readonly T[],
): T[] {
  const { matches, fit } = bestFit(words, candidates, Fit.Within);
  return fit >= Fit.Within ? matches : [];
}

function bestFit<T extends { title: string }>(
  words: string,
  candidates: readonly T[],
  least = Fit.Weak,
): { matches: T[]; fit: Fit } {
  const termsOf = termReader();
  const saidWords = splitWords(words);
  const verbatim = saidWords.join(' ');
  const said = withoutLightVerbs(termsOf(saidWords));
  if (verbatim === '') return { matches: [], fit: Fit.None };

  const align = compoundAligner(saidWords);
  const bestAt = (places: number[]): { matches: T[]; fit: Fit } => {
    let best = NO_FIT;
    let matches: T[] = [];
    const inOrder = [...new Set(places)].sort((first, second) => first - second);
    for (const candidate of inOrder.flatMap((place) => candidates[place] ?? [])) {
      const titleWords = splitWords(candidate.title);
      const current =
        titleWords.join(' ') === verbatim
          ? { fit: Fit.Verbatim, detail: 0 }
          : score(said, withoutLightVerbs(termsOf(align(titleWords))));
      if (current.fit === Fit.None) continue;
      const lead = current.fit - best.fit || current.detail - best.detail;
      if (lead > 0) [best, matches] = [current, [candidate]];
      else if (lead === 0) matches.push(candidate);
    }
    return { matches, fit: best.fit };
  };

  const index = TitleIndex.of(candidates);
  const respaced = index.respacing(saidWords);
  const count = (holders: number[][]): number =>
    holders.reduce((sum, { length }) => sum + length, 0);
  const holders = said
    .map((term) => index.holding(term, isAlike))
    .sort((a, b) => count(a) - count(b));
  // A title that holds all of the words holds the rarest, and beats any that does not.
  const closest = bestAt([...respaced, ...(holders[0] ?? []).flat()]);
  const isSettled = closest.fit >= Fit.Within || least >= Fit.Within;
  return isSettled ? closest : bestAt([...respaced, ...holders.flat(2)]);
}
