import { isCrisis } from '../../language/guard/crisis.js';
import { isOptOut, mayBeOptOut } from '../../language/guard/opt-out.js';
import { isReaction } from '../../language/guard/reaction.js';
import type { CommandCall } from '../commands/registry.js';
import type { Interpretation } from './interpretation.js';

/** What must be heard whatever else a text says, and before any other reader sees it. */
export function guard(text: string): Interpretation | null {
  if (isReaction(text)) return { intent: 'reaction', commands: [] };
  const stop: CommandCall[] = isOptOut(text) ? [{ command: 'stop_texts' }] : [];
  // "Stop texting me, I want to die" gets both the crisis line and the confirmation.
  if (isCrisis(text))
    return { intent: 'crisis', commands: [{ command: 'hold_for_crisis' }, ...stop] };
  return stop.length > 0 ? { intent: 'opt_out', commands: stop } : null;
}

/** Short of certainty we go quiet and say how to stop, unless a model can judge better. */
export function ifMayBeOptOut(text: string): Interpretation | null {
  if (!mayBeOptOut(text)) return null;
  return { intent: 'pause', commands: [{ command: 'pause', until: null }], needsModel: true };
}
