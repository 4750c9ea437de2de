import { normalise } from '../../../language/patterns/normalise.js';
import { anywhere } from '../../../language/patterns/pattern.js';
import type { Meaning } from '../../../language/patterns/reading.js';
import { clauseOf } from '../../../language/patterns/rule.js';
import { ACTION_VERB } from '../../../language/patterns/vocabulary.js';
import { findTimes } from '../../../language/time/find-times.js';
import { hasUnreadTime } from '../../../language/time/unread-time.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import { isMoreThanTask } from '../exact/read-exact.js';
import { askedToAdd } from '../exact/tasks.js';

const ASKS_FOR_REMINDER = /\bremind(?:er)?\b/i;
const SAYS_MORE = anywhere`
  (?:and|then|plus|,) (?:to )?(?:${ACTION_VERB}|remind|i|i'm|i'll|push|drop|mark|delete|skip)
  |also|but|so|because|cuz|bc|no|not|wait|actually|instead|sorry|i meant?|lol|it|again|(?<!^remind me to .*)(?:done|did)`;
const ANOTHER_SENTENCE = /(?<!\b(?:dr|mrs?|ms|st|[ap]\.?m))[.!?;] +\S|\n/i;

/** One long reminder is read whole, since cutting it at an "and" or a comma would make two. */
export function soleReminder(text: string, context: TurnContext): Meaning | null {
  const clause = clauseOf(normalise(text), context);
  const words = clause.text;
  if (!ASKS_FOR_REMINDER.test(words) || SAYS_MORE.test(words) || ANOTHER_SENTENCE.test(text.trim()))
    return null;
  if (isMoreThanTask(words)) return null;
  // "Yep, and remind me…" answers us too.
  if (/^(?:y(?:es|ep|eah?|a|up)|no(?:pe)?|nah)\b/i.test(text)) return null;
  if (/\band\b/i.test(words) && findTimes(words, context).length > 1) return null;

  const { request, when, sure } = askedToAdd(clause, context) ?? {};
  if (request?.intent !== 'add_task' || !request.tasks[0].title) return null;
  const isClear = sure && !hasUnreadTime(words, context);
  return { request, when, words, confidence: isClear ? 1 : 0.6 };
}
