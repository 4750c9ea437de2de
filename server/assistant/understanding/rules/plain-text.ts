import { wordsOf } from '../../../language/patterns/normalise.js';
import type { Intent, Reading } from '../../../language/patterns/reading.js';
import type { CommandCall } from '../../commands/registry.js';
import type { TurnContext } from '../../dialogue/turn-context.js';

/**
 * The rules can be sure of a text and still have read only part of it. These are the signs, in the
 * text or in what they made of it, that a model would read it better.
 */

const MOST_PLAIN_WORDS = 12;
const MOST_WORDS_IN_A_NOD = 3;

/** Answers to a question of ours, and notes, mean the same at any length. */
const ANY_LENGTH = new Set<Intent>(['yes', 'no', 'ack', 'add_note']);
const NODS = new Set(['ack', 'declined', 'thanks', 'greeting']);
const REPEATS = /\b(?:every|daily|weekly|monthly)\b/i;
const OPENS_AS_REMINDER = /^\W*(?:(?:please|pls|can you|can u)\W+)?remind me\b/i;

/** What a title holds when a correction, a reference, a time or a second task was left in it. */
const LEFTOVERS =
  /[,;:?]|\b(?:no wait|wait no|actually|i mean|or maybe|those|these|same|(?:when|once|before|after|if) i|remind)\b|^(?:it|that|this|them)\b/i;

export function isPlain(
  { requests }: Reading,
  commands: CommandCall[],
  context: TurnContext,
): boolean {
  const { text, prompts, previousIntent } = context;
  const { intent } = requests[0];
  const length = wordsOf(text).length;
  if (commands.every((call) => call.command === 'stock_reply' && NODS.has(call.reply))) {
    return length <= MOST_WORDS_IN_A_NOD;
  }

  const added = requests.flatMap((request) => (request.intent === 'add_task' ? request.tasks : []));
  if (added.length > 1 && text.trim().includes('\n')) return true;
  if (added.some(({ title }) => LEFTOVERS.test(title))) return false;
  if (REPEATS.test(text) && added.some(({ timing }) => !timing?.repeat)) return false;
  if (OPENS_AS_REMINDER.test(text) || ANY_LENGTH.has(intent)) return true;

  // In the middle of a talk, "I need to..." is as likely to be a thought as a task.
  const isMidTalk = previousIntent === 'model' && prompts[0]?.kind === 'reply';
  if (isMidTalk && added.some(({ timing }) => !timing)) return false;
  return length <= MOST_PLAIN_WORDS;
}
