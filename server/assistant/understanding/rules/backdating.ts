import { pastDays } from '../../../language/time/past-days.js';
import { isCounted } from '../../../tasks/habits.js';
import { wakingDay } from '../../../tasks/record.js';
import type { CommandCall } from '../../commands/registry.js';
import { namedAfterCompletion } from '../../dialogue/focus.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import type { Interpretation } from '../interpretation.js';

const WAS_EARLIER =
  /^(?:(?:oh|actually|no|sorry|wait|well|btw)\W+)*(?:(?:that|it|this one) was|i meant?|make that) (?:\w+ ?){1,4}(?:,? not today)?\W*$/i;

/** "Actually that was yesterday", straight after we checked something off. */
export function readBackdating(context: TurnContext): Interpretation | null {
  const { text, now, zone } = context;
  const today = wakingDay(now, zone);
  const [task, another] = WAS_EARLIER.test(text) ? namedAfterCompletion(context) : [];
  const on = task && pastDays(text.replace(/not today/i, ''), today, context)?.last;
  if (!task || another || !on || on >= today) return null;
  const call: CommandCall = { command: 'complete_tasks', taskIds: [task.id], on };
  // A habit or a repeat would otherwise count on both days.
  const commands: CommandCall[] = isCounted(task)
    ? [{ command: 'reopen_task', words: task.title, on: today }, call]
    : [call];
  return { intent: 'complete_task', commands };
}
