import { wordsOf } from '../../../language/patterns/normalise.js';
import { OPENS_WITH_ACTION } from '../../../language/patterns/vocabulary.js';
import type { Task } from '../../../tasks/task.entity.js';
import { runsOf, textOf, type Part } from './split.js';
import type { Word } from './task-words.js';

const LINKS = new Set(['and', ',', ';', 'also', 'then', 'plus']);
/** A title does not end in one of these, so the tagger has stopped short. */
const UNFINISHED = new Set(['Preposition', 'Determiner', 'Possessive', 'Conjunction', 'Adjective']);
const OF_A_NAME = new Set([...UNFINISHED, 'Noun', 'Person', 'TASK', 'Other']);
const OBJECTS = new Set(['it', 'them', 'him', 'her']);
const LONGEST_GAP = 3;

/** The new titles in a part: one, or several with "and" between them. */
export function titlesOf(part: Part): string[] {
  const { words, roles } = part;
  const spans: { from: number; to: number }[] = [];
  for (const run of runsOf(part, 'title')) {
    const from = words.indexOf(run[0] as Word<Task>);
    let to = from + run.length;
    const isOfName = (word?: Word): boolean =>
      !!word && OF_A_NAME.has(word.kind) && !LINKS.has(word.word) && roles[to] === 'none';
    if (words[to - 1]?.kind === 'Determiner' && words[to]?.kind === 'Infinitive') to++;
    while (UNFINISHED.has(words[to - 1]?.kind ?? '') && isOfName(words[to])) to++;

    if (OBJECTS.has(words[to]?.word ?? '') && words[to - 1]?.kind === 'Infinitive') to++;
    const last = spans.at(-1);
    const between = words.slice(last?.to, from);
    if (last && between.length <= LONGEST_GAP && !between.some(({ word }) => LINKS.has(word)))
      last.to = to;
    else if (!last || between.some(({ word }) => LINKS.has(word))) spans.push({ from, to });
    else if (to - from >= last.to - last.from) Object.assign(last, { from, to });
  }
  return spans.map(({ from, to }) => textOf({ ...part, words: words.slice(from, to) }));
}

/** "Van, not car" changes one word of a title, and keeps the rest. */
export function renamed(title: string, words: string, { words: said }: Part): string {
  const wrong = said.filter(
    ({ names }, at) =>
      names.length > 0 && said.slice(Math.max(0, at - 2), at).some(({ word }) => word === 'not'),
  );
  const [old] = wrong;
  const isOneWord = old && wordsOf(words).length <= 2 && !OPENS_WITH_ACTION.test(words);
  const swapped = isOneWord
    ? title.replace(new RegExp(`\\b${old.word.replace(/\W/g, '')}\\b`, 'i'), () => words)
    : title;
  return swapped === title ? words : [...new Set(swapped.split(' '))].join(' ');
}
