import type { Tool } from '../../../../../common/contracts/integrations.js';
import type { Reading } from '../../../../language/patterns/reading.js';
import type { TurnContext } from '../../../dialogue/turn-context.js';
import type { Interpretation } from '../../interpretation.js';
import { decide } from '../decide.js';

/** A to-do that a tool could have helped with is kept as a task, with the link to that tool. */
export function keepTask(
  tool: Tool,
  reading: Reading,
  context: TurnContext,
): Interpretation | null {
  const { intent } = reading.requests[0];
  if (intent !== 'add_task') return null;
  return { intent, commands: [...decide(reading, context), { command: 'offer_connection', tool }] };
}
