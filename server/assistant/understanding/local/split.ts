import { likeliest } from '../../../language/learning/network.js';
import { isWord } from '../../../language/learning/tokens.js';
import { network } from '../../../language/learning/weights.js';
import { normalise } from '../../../language/patterns/normalise.js';
import { OPENS_WITH_ACTION } from '../../../language/patterns/vocabulary.js';
import type { Task } from '../../../tasks/task.entity.js';
import type { Call } from '../../dialogue/call.js';
import { cutFeatures, labelFeatures, roleFeatures } from './features.js';
import { familyOf, isTalk, LABELS, REQUESTS, type Label, type Role } from './labels.js';
import { wordsOfText, type Word } from './task-words.js';

/** A stretch of a text with one meaning. */
export interface Part {
  text: string;
  words: Word<Task>[];
  roles: Role[];
  label: Label;
  confidence: number;

  /** "Remind me at 3" adds a task or moves one, as the context decides. This is the chance of either. */
  ifUntitled: number;
  /** Set where its label's command has read it. */
  call?: Call;
  /** No mark ends it, so it may be the start of the next part. */
  leadsOn: boolean;
}

/** Where a cut is less likely than this, none is tried. */
const LEAST_CUT = 0.004;
const MOST_CUTS_IN_A_PART = 6;
/** How much more the labels count than the cuts. */
const LABEL_WEIGHT = 1.5;
/** What reads as talk is still taken for a request, to be offered, with this much chance of being one. */
const WORTH_ASKING = 0.25;

const LIST_ITEM = 0.75;
const SURE_CUT = 0.999;
const ASKS_FOR_REMINDER =
  /^(?:(?:and|also|please|pls) )*remind me to (?!do (?:it|that))(?!.*\b(?:instead|not)\b)/i;

type Chances = Record<Label | 'mixed', number>;

interface Split {
  score: number;
  parts: { from: number; to: number; chances: Chances }[];
}

/** Chooses the cuts and the labels together, since each is evidence for the other. */
export function splitIntoParts(
  text: string,
  open: readonly Task[],
  focus: readonly Task[],
): Part[] {
  const words = wordsOfText(text, open, focus);
  const cutChances = words.map((word, at) => {
    if (
      at === 0 ||
      !isWord(word) ||
      opensException(words, at) ||
      followsTitle(words, at) ||
      joinsDays(words, at)
    )
      return 0;
    return isPlainBreak(text, words, at)
      ? SURE_CUT
      : network<'cut'>('cuts').predict(cutFeatures(words, at)).cut;
  });
  const cuts = [
    0,
    ...cutChances.flatMap((chance, at) => (chance > LEAST_CUT ? at : [])),
    words.length,
  ];

  const best: Split[] = [{ score: 0, parts: [] }];
  cuts.slice(1).forEach((to, before) => {
    const chance = Math.min(SURE_CUT, cutChances[to] ?? 0.5);
    const first = Math.max(0, before - MOST_CUTS_IN_A_PART);
    const options = best.slice(first).map(({ score, parts }, index): Split => {
      const from = cuts[first + index] ?? 0;
      const chances = network<keyof Chances>('labels').predict(
        labelFeatures(words.slice(from, to)),
      );
      const fit = shareOf(likeliest(chances, LABELS), chances);
      const gain = Math.log(chance / (1 - chance)) + LABEL_WEIGHT * Math.log(fit);
      return { score: score + gain, parts: [...parts, { from, to, chances }] };
    });
    best.push(options.reduce((one, other) => (other.score > one.score ? other : one)));
  });

  const isNumbering = (from: number, to: number): boolean =>
    to < words.length &&
    /^\d[.)]?$/.test(textOf({ text, words: words.slice(from, to) })) &&
    /^\W*1[.)] | 1[.)] /.test(text);
  const parts = (best.at(-1)?.parts ?? []).filter(
    ({ from, to }) => from < to && !isNumbering(from, to),
  );
  const isList = parts.some(({ chances }) => shareOf('add_tasks', chances) > 0.5);
  return parts.map(({ from, to, chances }) => partOf(text, words.slice(from, to), chances, isList));
}

/** "Every Monday and Wednesday". */
function joinsDays(words: readonly Word[], at: number): boolean {
  const isEvery = words.slice(Math.max(0, at - 5), at).some(({ word }) => word === 'every');
  return (
    isEvery &&
    words[at - 1]?.kind === 'DAY' &&
    words[at]?.word === 'and' &&
    words[at + 1]?.kind === 'DAY'
  );
}

/** The stop in "Dr. Patel" ends nothing. */
function followsTitle(words: readonly Word[], at: number): boolean {
  return words[at - 1]?.word === '.' && /^(?:dr|mrs?|ms|prof)$/.test(words[at - 2]?.word ?? '');
}

/** "Everything but the slides". */
function opensException(words: readonly Word[], at: number): boolean {
  const [before, word, after] = words.slice(at - 1, at + 2);
  return (
    /^(?:all|everything) but$/.test(`${before?.word} ${word?.word}`) &&
    ['Determiner', 'Possessive', 'TASK'].includes(after?.kind ?? '')
  );
}

/** "…but didn't get to the gym", "…and Friday at 8 to get fuel". */
const TURNS_TO_ANOTHER =
  /^(?:but (?:i )?(?:didn|haven|never|forgot)|and (?:at|on|tomorrow|\w+day) [\w: ]{1,20} to \w)/i;
const ANOTHER_WITH_ITS_TIME =
  /^and (?:the|my) [a-z]+(?: [a-z]+)? (?:on|at|by) (?:the )?(?:\d|\w+day)/i;

function isPlainBreak(text: string, words: readonly Word[], at: number): boolean {
  const before = words.slice(0, at).findLast(isWord);
  const onwards = text.slice(words[at]?.start);
  const isNewLine = /(?<!:\s*)\n(?!\W*[-*•])/.test(text.slice(before?.end, words[at]?.start));
  // "Sent it and bought the stamps".
  const isNextDeed =
    before?.word === 'it' &&
    words[at]?.word === 'and' &&
    words[at + 1]?.kind === 'PastTense' &&
    words.slice(at).some(({ kind }) => kind === 'TASK');
  // "…the rent on the 1st and the gas bill on the 9th".
  const isNextDated =
    ['DAY', 'CLOCK'].includes(before?.kind ?? '') && ANOTHER_WITH_ITS_TIME.test(onwards);
  const followsAnswer = at === 1 && before?.word === 'yes' && /^(?:and|also|plus) /i.test(onwards);
  return isNewLine || isNextDated || isNextDeed || followsAnswer || TURNS_TO_ANOTHER.test(onwards);
}

function shareOf(label: Label, chances: Chances): number {
  const family = familyOf(label);
  return LABELS.reduce((sum, other) => sum + (familyOf(other) === family ? chances[other] : 0), 0);
}

/** Among new tasks, "text Maya back" is one more, though alone it could be said to a friend. */
function isListItem(text: string): boolean {
  const words = text.replace(/^(?:and|also|then) /i, '');
  return (
    OPENS_WITH_ACTION.test(words) && /^\S+ (?!.*\b(?:me|you|u|it|that|us)\b)[^?]+$/i.test(words)
  );
}

function partOf(text: string, words: Word<Task>[], chances: Chances, isList: boolean): Part {
  const likely = likeliest(chances, LABELS);
  const request = likeliest(chances, [...REQUESTS]);
  const isUnread = isTalk(likely) || likely === 'undo';
  let label = isUnread && shareOf(request, chances) >= WORTH_ASKING ? request : likely;
  let confidence = shareOf(label, chances) / (1 - chances.mixed / 2);
  // So is "call mom at 1pm", when it is all that they say.
  const isTimedAlone =
    textOf({ text, words }) === normalise(text) &&
    words.length <= 8 &&
    words.some(({ kind }) => kind === 'CLOCK' || kind === 'DAY');
  if (
    (isList || isTimedAlone) &&
    (isUnread || label === 'add_tasks.bare') &&
    isListItem(textOf({ text, words }))
  ) {
    [label, confidence] = ['add_tasks.bare', Math.max(LIST_ITEM, shareOf('add_tasks', chances))];
  }
  if (label === 'list_tasks' && words.filter(isWord).every(({ kind }) => kind === 'TASK'))
    label = 'name';
  // "Walked" is made of a task's name, and says that it is done.
  if (
    /^(?:name|complete_tasks)$/.test(label) &&
    words.filter(isWord).every(({ word }) => word.endsWith('ed'))
  )
    [label, confidence] = ['complete_tasks', Math.max(confidence, LIST_ITEM)];
  // Whatever follows "remind me to" is a title, though it may read as a command.
  if (ASKS_FOR_REMINDER.test(textOf({ text, words })) && familyOf(label) !== 'add_tasks')
    [label, confidence] = ['add_tasks', LIST_ITEM];
  const last = words.at(-1);
  const leadsOn =
    last?.kind !== 'Mark' && /^ (?!and|but|also|plus|then)\w/i.test(text.slice(last?.end));
  // "Every Monday at 7" opens the request that follows it.
  if (leadsOn && label === 'move_tasks.series' && words[0]?.word === 'every') label = 'time';
  const ifUntitled = shareOf('add_tasks', chances) + shareOf('move_tasks', chances);
  return { text, words, roles: rolesOf(words, label), label, confidence, ifUntitled, leadsOn };
}

export function rolesOf(words: readonly Word[], label: Label): Role[] {
  return words.map((_, at) =>
    isTalk(label)
      ? 'none'
      : likeliest(network<Role>('roles').predict(roleFeatures(words, at, label))),
  );
}

/** The part's own words, as typed. */
export function textOf({ text, words }: Pick<Part, 'text' | 'words'>): string {
  const end = words.at(-1)?.end ?? 0;
  const [closers = ''] = /^[>\]%]*/.exec(text.slice(end)) ?? [];
  return normalise(text.slice(words[0]?.start ?? 0, end) + closers);
}

/** Each unbroken run of words with this role. */
export function runsOf({ words, roles }: Part, role: Role): Word<Task>[][] {
  const runs: Word<Task>[][] = [];
  words.forEach((word, at) => {
    if (roles[at] !== role) return;
    if (roles[at - 1] === role) runs.at(-1)?.push(word);
    else runs.push([word]);
  });
  return runs;
}
