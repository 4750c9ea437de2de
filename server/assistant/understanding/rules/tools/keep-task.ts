import type { Tool } from '../../../../../common/contracts/integrations.js';
import { draftAll } from '../../../../language/patterns/draft.js';
import { core, normalise } from '../../../../language/patterns/normalise.js';
import type { Reading } from '../../../../language/patterns/reading.js';
import { OPENS_WITH_ACTION } from '../../../../language/patterns/vocabulary.js';
import { adding } from '../../../commands/tasks/add-tasks.js';
import type { TurnContext } from '../../../dialogue/turn-context.js';
import type { Interpretation } from '../../interpretation.js';
import { decide } from '../decide.js';

/** A to-do that a tool could have helped with is kept as a task, with the link to that tool. */
export function keepTask(
  tool: Tool,
  reading: Reading,
  context: TurnContext,
): Interpretation | null {
  const words = core(normalise(context.text));
  const isErrand =
    !reading.isExact && (OPENS_WITH_ACTION.test(words) || /^set aside /i.test(words));
  if (!isErrand && reading.requests[0].intent !== 'add_task') return null;
  const kept = isErrand
    ? [adding(draftAll(words, context).map(({ draft }) => draft))]
    : decide(reading, context);
  return { intent: 'add_task', commands: [...kept, { command: 'offer_connection', tool }] };
}
