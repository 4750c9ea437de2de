import type { Task } from '../../../../tasks/task.entity.js';
import type { TurnContext } from '../../../dialogue/turn-context.js';
import { familyOf, isTalk, type Label } from '../labels.js';
import { textOf, type Part } from '../split.js';

/** What the rules ask about a part. */
export interface Clues {
  part: Part;
  label: Label;
  family: string;
  /** As typed. */
  words: string;
  /** The open tasks that it names. */
  named: Task[];
  /** Their kind, if they are all of one. */
  kind: Task['kind'] | undefined;
  /** It holds a "not", or asks. */
  isDenied: boolean;
  /** It is not denied, and speaks of no plan or condition. */
  isPlainReport: boolean;
  isAfterReminder: boolean;
  context: TurnContext;
}

export type LabelRule = (clues: Clues) => Label | false;

export function cluesIn(part: Part, context: TurnContext): Clues {
  const words = textOf(part);
  const named = [...new Set(part.words.flatMap(({ names }) => names))];
  const [kind, otherKind] = new Set(named.map((task) => task.kind));
  const isDenied = part.words.some((word) => word.kind === 'Negative') || words.endsWith('?');
  return {
    part,
    label: part.label,
    family: familyOf(part.label),
    words,
    named,
    kind: otherKind ? undefined : kind,
    isDenied,
    isPlainReport: !isDenied && !/\b(?:if|to|gotta|will|almost|need)\b/i.test(words),
    isAfterReminder: context.prompts[0]?.ask === 'done',
    context,
  };
}

/** It reports that something has happened. */
export function isNews({ isPlainReport, label }: Clues): boolean {
  return (
    isPlainReport &&
    (isTalk(label) || ['complete_tasks', 'name', 'record_progress'].includes(label))
  );
}

/** Whether it opens with this task's own verb, as "logged my hours" does for "log my hours". */
export function opensWithVerbOf(task: Task, { part }: Clues): boolean {
  return part.words.find(({ word }) => word !== 'i')?.verbOf.includes(task) ?? false;
}
