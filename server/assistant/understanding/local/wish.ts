import { whenIn } from '../../../language/patterns/mentions.js';
import type { Target } from '../../../language/patterns/reading.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import { familyOf, type Label } from './labels.js';
import type { Part } from './split.js';

/** A part that asks for something, with what its neighbours add to it. */
export interface Wish {
  part: Part;
  label: Label;
  confidence: number;
  /** Null for the task in focus. */
  target: Target | null;
  /** The words of its time. Empty if it has none. */
  time: string;
  titles: string[];
  /** For "dentist at 3, remind me at 1": the second part's time. */
  remindAt?: string;
}

/** A second thought with no clear object leaves the first in doubt. */
export const IN_DOUBT = 0.5;
const ANSWERS: Label[] = ['yes', 'no', 'undo', 'ack'];

export const isRequest = ({ label }: Wish): boolean => !ANSWERS.includes(label);
export const idsIn = (target: Target | null): string[] =>
  target?.by === 'words' ? (target.found?.ids ?? []) : [];
export const isAddition = ({ label }: Wish): boolean => familyOf(label) === 'add_tasks';
export const isMove = ({ label }: Wish): boolean => familyOf(label) === 'move_tasks';
export const takesTarget = (wish: Wish): boolean =>
  !isAddition(wish) && /_tasks?\b|^(?:keep_on|name|time)$/.test(wish.label);

export function asSeries({ label, time }: Wish, context: TurnContext): Label | null {
  return label === 'move_tasks.series' || whenIn(time, context)?.repeat
    ? 'move_tasks.series'
    : null;
}
