import { tokenise, type Token } from '../../../language/learning/tokens.js';
import { isAlike } from '../../../language/match-title.js';
import { OPENS_WITH_ACTION } from '../../../language/patterns/vocabulary.js';
import { contentTerm, type Term } from '../../../language/title-terms.js';

export interface Titled {
  title: string;
}

/** A word of a text, with the open tasks whose titles hold it. */
export interface Word<Item extends Titled = Titled> extends Token {
  /** It names these tasks. */
  names: Item[];
  /** It is the verb of these, which are in focus or are named nearby. */
  verbOf: Item[];
}

const NEARBY = 5;
/** These say too much by themselves to be hidden behind a mask. */
const KEPT =
  /^(?:finish|start|cancel|mov|drop|chang|check|stop|skip|updat|delet|remov|set|put|add|remind)$/;
const NEVER_A_NAME = new Set([
  'Mark',
  'Emoji',
  'Negative',
  'DAY',
  'CLOCK',
  'MONTH',
  'LENGTH',
  'NUMBER',
]);

interface Entry<Item> {
  term: Term;
  task: Item;
  isVerb: boolean;
}

/**
 * Masks the words that name an open task as `TASK`, and its verb as `VERB` with a tense, in training
 * and in use alike. So "rang the vet" teaches "paid the rent".
 */
export function wordsOfText<Item extends Titled>(
  text: string,
  open: readonly Item[],
  focus: readonly Item[],
): Word<Item>[] {
  const byInitial = new Map<string | undefined, Entry<Item>[]>();
  for (const entry of open.flatMap(entriesOf)) {
    const [initial] = entry.term.stem;
    if (!byInitial.get(initial)?.push(entry)) byInitial.set(initial, [entry]);
  }
  const tokens = tokenise(text);
  const matches = tokens.map((token) => {
    const term = termOf(token);
    const entries = (term && byInitial.get(term.stem[0])) ?? [];
    return { term, entries: entries.filter((entry) => term && isSame(term, token, entry)) };
  });
  const named = matches.map(({ entries }) =>
    entries.filter(({ isVerb }) => !isVerb).map(({ task }) => task),
  );

  return tokens.map((token, at) => {
    const { term, entries = [] } = matches[at] ?? {};
    const nearby = new Set([
      ...focus,
      ...named.slice(Math.max(0, at - NEARBY), at + NEARBY).flat(),
    ]);
    const verbOf = entries
      .filter(({ isVerb, task }) => isVerb && nearby.has(task))
      .map(({ task }) => task);
    const names = verbOf.length > 0 ? [] : (named[at] ?? []);
    const isMasked = verbOf.length > 0 && term?.role !== 'light' && !KEPT.test(term?.stem ?? '');
    const form = names.length > 0 ? 'TASK' : isMasked ? `VERB:${tenseOf(token)}` : token.form;
    return {
      word: token.word,
      start: token.start,
      end: token.end,
      kind: names.length > 0 ? 'TASK' : token.kind,
      form,
      names,
      verbOf,
    };
  });
}

export function termOf({ word, kind }: Token): Term | undefined {
  return NEVER_A_NAME.has(kind) ? undefined : contentTerm(word);
}

function isSame<Item>(said: Term, { kind }: Token, { term, isVerb }: Entry<Item>): boolean {
  if (said.stem === term.stem) return true;
  // A word that the dictionary knows is no slip for another: "later" is not "letter".
  return !isVerb && kind === 'Noun' && isAlike(said, term);
}

const entriesByTask = new WeakMap<Titled, { title: string; entries: Entry<Titled>[] }>();

/** Worked out once for a task, since every part of a text and every example asks again. */
export function entriesOf<Item extends Titled>(task: Item): Entry<Item>[] {
  let known = entriesByTask.get(task);
  if (known?.title !== task.title)
    entriesByTask.set(task, (known = { title: task.title, entries: entriesInTitle(task) }));
  return known.entries as Entry<Item>[];
}

function entriesInTitle<Item extends Titled>(task: Item): Entry<Item>[] {
  const tokens = tokenise(task.title);
  const terms = tokens.flatMap((token) => termOf(token) ?? []);
  const opensWithVerb =
    terms.length > 1 && (tokens[0]?.kind === 'Infinitive' || OPENS_WITH_ACTION.test(task.title));
  return terms.map((term, at) => ({
    term,
    task,
    isVerb: term.role === 'light' || (at === 0 && opensWithVerb),
  }));
}

function tenseOf({ word, kind }: Token): string {
  if (word.endsWith('ing')) return 'ing';
  return kind === 'PastTense' || kind === 'Participle' || word.endsWith('ed') ? 'past' : 'plain';
}
