import { asChore } from '../../../language/patterns/cues.js';
import type { TargetedRequest } from '../../../language/patterns/reading.js';
import { titleFrom } from '../../../language/patterns/title.js';
import type { CommandCall } from '../../commands/registry.js';
import { stockReply } from '../../commands/talk/stock-reply.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import { offerToAdd } from './additions.js';
import { timingOf } from './new-timing.js';

/** A request about a task that is not on the list. Often it is one that should be. */
export function commandsForUnlisted(
  request: TargetedRequest,
  isSure: boolean,
  context: TurnContext,
): CommandCall[] {
  const { target } = request;
  if (request.intent === 'stuck') return [stockReply('stuck')];
  if (target.by !== 'words') return [{ command: 'task_not_found', words: null }];

  const notFound: CommandCall = { command: 'task_not_found', words: target.words };
  // "Cancel Netflix" is a thing to do, when there is no such task to cancel.
  const chore = isSure ? null : asChore(context.text, context);
  if (chore) return [offerToAdd([chore])];

  const to = request.intent === 'reschedule_task' ? request.to : null;
  const title = titleFrom(target.words);
  if (!to || !title || to.by === 'shift') return [notFound];
  if (to.by === 'lead') return [{ command: 'ask_event_time', title, leadMinutes: to.minutes }];
  const meaning = to.by === 'deadline' ? 'deadline' : 'reminder';
  const timing = { ...timingOf(to.when), meaning } as const;
  return [notFound, offerToAdd([{ title, timing, keepOn: false }])];
}
