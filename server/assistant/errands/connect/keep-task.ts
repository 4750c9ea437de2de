import type { Tool } from '../../../../common/contracts/integrations.js';
import { decide } from '../../dialogue/decide.js';
import type { Situation } from '../../dialogue/situation.js';
import type { Reading } from '../../../language/patterns/reading.js';
import type { ErrandFinding } from '../errand-rules.js';

/** A to-do that a tool could have helped with is kept as a task, with the link to that tool. */
export function keepTask(tool: Tool, reading: Reading, situation: Situation): ErrandFinding | null {
  const { intent } = reading.requests[0];
  if (intent !== 'add_task') return null;
  return { intent, steps: [...decide(reading, situation), { action: 'offer_connection', tool }] };
}
