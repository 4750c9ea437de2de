import { isCrisis } from '../../language/guard/crisis.js';
import { chanceOfOptOut, isOptOut } from '../../language/guard/opt-out.js';
import { isReaction } from '../../language/guard/reaction.js';
import type { CommandCall } from '../commands/registry.js';
import type { Interpretation } from './interpretation.js';

/** From this chance, a text may be asking us to stop. */
const MAY_BE_OPT_OUT = 0.4;
const OF_OUR_TEXTS =
  /\b(?:these|your|ur|this|more) (?:\w+ )?(?:text|txt|messag|msg|sms|remind|notif|service|app)|stop|enough|leave me|my number|subscri|contact me|(?<!(?:good|nice|great|glad|lovely) to )hear from|bother|get off/i;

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
  if (!OF_OUR_TEXTS.test(text) || chanceOfOptOut(text) < MAY_BE_OPT_OUT) return null;
  return { intent: 'pause', commands: [{ command: 'pause', until: null }], needsModel: true };
}
