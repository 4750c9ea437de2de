import { normalise } from '../../../language/patterns/normalise.js';
import type { Meaning } from '../../../language/patterns/reading.js';
import { findTimes } from '../../../language/time/find-times.js';
import { inFocus } from '../../dialogue/focus.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import { certainly } from '../rules/meaning.js';
import { sure } from '../rules/targets.js';
import { targeting } from './targets.js';
import { swapped } from './titles.js';

const RIGHT_THEN_WRONG =
  /^(?:(?:sorry(?: \w+)??|oops|no|wait|oh|actually)\W+)*(?:\*|(?:it'?s|it is|i meant?|(?:it |that )?should (?:be|say)|meant) )(?:the |my |an? )?([\w' ]{2,30}?)(?: (?:that|which|i) [\w ]+)?,? not (?:the |my |an? )?([\w']+)/i;

/** "It's the van, not the car", about the task that we have just confirmed. */
export function swappedWord(text: string, context: TurnContext): Meaning | null {
  const [, right, wrong] = RIGHT_THEN_WRONG.exec(normalise(text)) ?? [];
  const [task, another] = inFocus(context);
  if (!right || !wrong || !task || another || context.prompts[0]?.kind !== 'reply') return null;
  if (findTimes(text, context)[0] || /^\d/.test(right)) return null;
  const title = swapped(task.title, wrong, right);
  const request = { intent: 'rename_task', target: targeting(sure([task])), title } as const;
  return title === task.title ? null : { ...certainly(request), words: text };
}
