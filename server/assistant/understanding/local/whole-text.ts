import { likeliest } from '../../../language/learning/network.js';
import { byMeaning, network } from '../../../language/learning/weights.js';
import { anywhere, lookUp } from '../../../language/patterns/pattern.js';
import { Task } from '../../../tasks/task.entity.js';
import { A_GUESS } from '../../dialogue/call.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import { labelFeatures } from './features.js';
import { familyOf, isTalk, type Label } from './labels.js';
import { rolesOf, type Part } from './split.js';
import type { Word } from './task-words.js';
import { titlesOf } from './titles.js';

/** People say these at length, and in words that no example has, so a text is also read uncut and by its meaning. */
const TOPICS: Label[] = [
  ...(['set_goal', 'record_progress', 'set_habit', 'wait_for', 'report_ran_out'] as const),
  ...(['show_record', 'show_record.task', 'show_list', 'add_to_list', 'reopen_task'] as const),
  ...(['start_task', 'start_task.stuck', 'set_text_level.less'] as const),
];
/** A part with one of these labels can be a piece of any topic: "…, chase me Friday". */
const PIECES: Label[] = ['time', 'name', 'no', 'undo', 'defer_tasks', 'add_tasks.bare'];
const OF_TASKS = anywhere`to-? ?do|reminder|reminded`;
const LIKELY = 0.5;
const SURE = 0.8;
/** So that words which no example has cannot veto a meaning outright. */
const LEAST_CHANCE = 0.01;

/** The one topic that a text with these parts is about, if it is about nothing else. */
export function topicOf(labels: readonly Label[]): Label | null {
  const [topic, another] = new Set(labels.filter((label) => !isTalk(label)));
  return topic && !another && TOPICS.includes(topic) ? topic : null;
}

/** The parts as one, where they are all about one topic. */
export function wholeIfOneTopic(parts: Part[], context: TurnContext): Part[] {
  const words = parts.flatMap((part) => part.words);
  const requests = parts.filter(({ label }) => !isTalk(label));
  // "Add salmon, lemons and capers to groceries" and "wash the van, once a week, any day" open like a new task.
  const ending = requests.slice(1).at(-1)?.label;
  const isContinued =
    (ending === 'add_to_list' && /^(?!.*\bremind).*\b(?:add|put|list)\b/i.test(context.text)) ||
    (ending === 'set_habit' && !titlesOf(requests.at(-1) as Part)[0]);
  const firm = requests.filter(
    (part) =>
      part.confidence >= SURE &&
      !isPiece(part) &&
      !(isContinued && familyOf(part.label) === 'add_tasks'),
  );
  if (firm.some(({ label }) => !TOPICS.includes(label))) return parts;
  if (parts.length === 1 && firm[0]) return parts;
  if (requests[0]?.label.startsWith('add_tasks') && OF_TASKS.test(context.text)) return parts;

  const [topic, chance] =
    isContinued && firm.length <= 1
      ? ([ending, SURE] as const)
      : (statedTopic(context) ?? likeliestTopic(context.text, words));
  if (chance < LIKELY || firm.some(({ label }) => familyOf(label) !== familyOf(topic)))
    return parts;
  const [only] = firm;
  if (only?.label === topic && requests.length === 1 && isComplete(only)) return parts;
  const confidence = only || chance >= SURE ? chance : A_GUESS;
  const isUnforeseen = !requests.some(({ label }) => familyOf(label) === familyOf(topic));
  // Nobody is asked before a focus block, so one needs more than a likeness.
  const isVague = isUnforeseen && words.every(({ names }) => !names[0]);
  if (
    topic === 'start_task' &&
    (isVague || requests.some(({ label }) => label === 'complete_tasks'))
  )
    return parts;
  return [
    {
      text: parts[0]?.text ?? '',
      words,
      roles: rolesOf(words, topic),
      label: topic,
      confidence: isUnforeseen ? Math.min(confidence, A_GUESS) : confidence,
      ifUntitled: 0,
      leadsOn: false,
    },
  ];
}

/** A new goal, habit or item needs a name, and a focus block's length may come anywhere. */
function isComplete(part: Part): boolean {
  if (part.label.startsWith('start')) return false;
  const isNamed = titlesOf(part).some(
    (title) => !/^(?:it|that|them)$|\b(?:for|to|with)$/i.test(title),
  );
  return isNamed || !/^(?:set_goal|set_habit|add_to_list)$/.test(part.label);
}

function isPiece({ label, roles }: Part): boolean {
  const isOnlyATime =
    /^(?:move|add)_tasks$/.test(label) &&
    roles.every((role) => role !== 'title' && role !== 'target');
  return PIECES.includes(label) || isOnlyATime;
}

function statedTopic({ text }: TurnContext): [Label, number] | null {
  const topic = lookUp<Label>(text, [
    [anywhere`as (?:a|my) (?:new )?goal`, 'set_goal'],
    [anywhere`(?:still|just) waiting|^pending`, 'wait_for'],
  ]);
  return topic && [topic, LIKELY];
}

/** By a geometric mean of the two opinions, as the guard takes it. */
function likeliestTopic(text: string, words: Word<Task>[]): [Label, number] {
  const byWords = network<Label | 'mixed'>('labels').predict(labelFeatures(words));
  const wordChance = (topic: Label): number => byWords[topic] / (1 - byWords.mixed / 2);
  const meaning = byMeaning<Label>(text);
  const topic = likeliest(meaning ?? byWords, TOPICS);
  const family = TOPICS.filter((other) => familyOf(other) === familyOf(topic));
  const total = (chanceOf: (label: Label) => number): number =>
    family.reduce((sum, label) => sum + chanceOf(label), 0);
  const first = Math.max(LEAST_CHANCE, total(wordChance));
  if (!meaning) return [topic, first];
  const second = total((label) => meaning[label]);
  const [yes, no] = [Math.sqrt(first) * second, Math.sqrt(Math.max(0, 1 - first)) * (1 - second)];
  return [topic, yes / (yes + no)];
}
