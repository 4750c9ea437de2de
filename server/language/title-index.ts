import { contentTerm, splitWords, type Term } from './title-terms.js';

interface Titled {
  title: string;
}

const INDEXES = new WeakMap<readonly Titled[], TitleIndex>();

function file<Value>(map: Map<string, Value[]>, key: string, value: Value): void {
  if (!map.get(key)?.push(value)) map.set(key, [value]);
}

/** Where words occur in a list's titles, so that each line of a long text need not read them all. */
export class TitleIndex {
  private readonly byTitle = new Map<string, number[]>();
  private readonly byWord = new Map<string, number[]>();
  private readonly byStem = new Map<string, Term[]>();
  private readonly byInitial = new Map<string, Term[]>();

  /** The list must not change afterwards. */
  static of(list: readonly Titled[]): TitleIndex {
    const index = INDEXES.get(list) ?? new TitleIndex(list);
    INDEXES.set(list, index);
    return index;
  }

  private constructor(list: readonly Titled[]) {
    list.forEach(({ title }, place) => {
      const words = splitWords(title);
      file(this.byTitle, words.join(' '), place);
      for (const word of words) file(this.byWord, word, place);
    });
    for (const term of [...this.byWord.keys()].flatMap((word) => contentTerm(word) ?? [])) {
      file(this.byStem, term.stem, term);
      file(this.byInitial, term.word.charAt(0), term);
    }
  }

  /** The places of titles that are these very words, or may be once they are spaced alike. */
  respacing(words: readonly string[]): number[] {
    const joined = words.slice(1).map((word, at) => `${words[at]}${word}`);
    const ends = words
      .filter((word) => !/\d/.test(word))
      .flatMap((word) =>
        Array.from(word, (_, at) => at)
          .filter((at) => this.byWord.has(word.slice(0, at)))
          .map((at) => word.slice(at)),
      );
    return [
      ...(this.byTitle.get(words.join(' ')) ?? []),
      ...[...joined, ...ends].flatMap((word) => this.byWord.get(word) ?? []),
    ];
  }

  /** For each word that is like this one, the places of the titles that hold it. */
  holding(said: Term, isAlike: (said: Term, titled: Term) => boolean): number[][] {
    const slips = /\d/.test(said.word) ? [] : (this.byInitial.get(said.word.charAt(0)) ?? []);
    const terms = [
      ...(this.byStem.get(said.stem) ?? []),
      ...slips.filter((term) => isAlike(said, term)),
    ];
    return [...new Set(terms)].map(({ word }) => this.byWord.get(word) ?? []);
  }
}
