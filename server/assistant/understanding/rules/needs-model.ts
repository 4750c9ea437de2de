import type { Intent, Reading, Request } from '../../../language/patterns/reading.js';
import type { CommandCall } from '../../commands/registry.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import { isPlain } from './plain-text.js';

/** Never left to a model, whatever it last asked. */
const ALWAYS_RULES = new Set<Intent>(['help', 'cancel_subscription']);

/** These take their meaning from the question before them. */
const BARE_ANSWERS = new Set<Intent>(['yes', 'no', 'ack', 'time_only', 'choice', 'other']);

/** The rules have only a stock phrase for these. */
const CONVERSATION = new Set([
  'not_understood',
  'unlisted_win',
  'unknown_place',
  'unsupported_repeat',
]);

/** Whether the rules are unsure enough of what they decided to hand the text to the model. */
export function needsModel(
  reading: Reading,
  commands: CommandCall[],
  context: TurnContext,
): boolean {
  const { prompts } = context;
  const { intent } = reading.requests[0];
  if (ALWAYS_RULES.has(intent)) return false;
  if (intent === 'stuck' || (prompts[0]?.isOpenEnded && BARE_ANSWERS.has(intent))) return true;
  if (!isPlain(reading, commands, context)) return true;

  return commands.some((call) => {
    if (call.command === 'stock_reply') return CONVERSATION.has(call.reply);
    if (call.command === 'task_not_found') return call.words !== null;
    const isQuestion = call.confidence !== undefined || call.command.startsWith('ask_');
    // A stray phrase after "what's your one thing?" may be a task, or may be how they feel.
    if (call.command === 'add_tasks') return isQuestion || intent === 'other';
    return isQuestion && !reading.sure;
  });
}

/** Answers that give a model what it said it needed. */
const SETTLES = new Set<Intent>(['yes', 'choice']);
const CHANGING_INTENT =
  /^(?:(?:add|complete|delete|reschedule|snooze|rename|skip)_task|set_\w+|keep_on|pause|resume|undo)$/;
const OPENS_WITH_ORDER =
  /^\W*(?:(?:ok|actually|please|pls|can you|can u|could you)\W+)*(?:add|move|push|swap|change|rename|cancel|delete|remove|drop|mark|snooze|skip|pause|schedule)\b/i;
const ASKS_FOR_REMINDER =
  /\b(?:(?:remind|nudge|ping|bug|poke|text|nag|wake|yell at|check on) me|let me forget)\b/i;
const ASKS_ABOUT_US = /^\W*(?:why|how|what|when|did|do|thanks?)\b/i;

function isChange(request: Request): boolean {
  if (request.intent === 'other') return Boolean(request.draft?.timing?.time);
  return CHANGING_INTENT.test(request.intent);
}

/** The text looks like a request for a change, even if the rules could not tell which. */
export function mayWantChange({ requests }: Reading, { text, prompts }: TurnContext): boolean {
  const { intent } = requests[0];
  const [last] = prompts;
  if (last?.isOpenEnded && (intent === 'time_only' || (last.awaitsChange && SETTLES.has(intent)))) {
    return true;
  }
  if (requests.some(isChange) || OPENS_WITH_ORDER.test(text)) return true;
  return ASKS_FOR_REMINDER.test(text) && !ASKS_ABOUT_US.test(text);
}
