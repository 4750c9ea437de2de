import type { CommandCall } from '../../../commands/registry.js';
import { stockReply } from '../../../commands/talk/stock-reply.js';
import type { Interpretation } from '../../interpretation.js';

export function finding(call: CommandCall): Interpretation {
  return { intent: call.command, commands: [call] };
}

export function declining(): Interpretation {
  return { intent: 'no', commands: [stockReply('declined')] };
}
