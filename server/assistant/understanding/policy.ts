import type { Risk } from '../commands/command.js';
import { commandNamed } from '../commands/registry.js';
import type { Call } from '../dialogue/call.js';

/** Taking a task out of sight needs more confidence than anything that shows. */
const ACTS_FROM: Record<Risk, number> = {
  read: 0,
  talk: 0,
  reversible: 0.7,
  closing: 0.75,
  irreversible: 0.8,
};
const OFFERS_FROM = 0.25;

/**
 * What becomes of a call, whichever reader emitted it: it runs, it is offered for a yes, or it is too
 * unlikely to name, and we ask. Whatever leaves in the user's name is a draft, and has its own yes.
 */
export function verdictOn({ command, confidence = 1 }: Call): 'act' | 'offer' | 'ask' {
  if (confidence >= ACTS_FROM[commandNamed(command).risk]) return 'act';
  return confidence >= OFFERS_FROM ? 'offer' : 'ask';
}
