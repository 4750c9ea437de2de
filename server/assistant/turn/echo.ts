import type { Message } from '../../conversations/message.entity.js';
import type { EarlierText } from '../../conversations/messages.service.js';
import { isAutoReply } from '../../language/guard/auto-reply.js';
import { elapsed, MINUTE } from '../../platform/local-time.js';
import { commandNamed } from '../commands/registry.js';
import type { Interpretation } from '../understanding/interpretation.js';

/** A machine that answers each text of ours in the same words would keep us talking for ever. */

/** The intent of a text that is left unanswered for that reason. */
export const ECHO = 'echo';
export const ANSWERS_TO_AN_ECHO = 2;
/** "Did that one" can come three times running, for three tasks. */
const MOST_WORDS_OF_A_COMMAND = 3;

type Placed = Pick<Message, 'seq' | 'createdAt'>;

/** Whether it has come word for word after each of our last two answers. Both lists are newest first. */
export function comesBack(
  text: Message,
  [previous, first]: readonly EarlierText[],
  ours: readonly Placed[],
): boolean {
  if (text.channel !== 'sms' || previous?.body !== text.body || !text.body.trim()) return false;
  const isSoonAfter = (earlier: Placed, later: Placed): boolean =>
    elapsed(earlier.createdAt, later.createdAt) <= MINUTE;
  const answersUs = (theirs: Placed, since: Placed): boolean => {
    const last = ours.find(({ seq }) => Number(seq) < Number(theirs.seq));
    return last !== undefined && Number(last.seq) > Number(since.seq) && isSoonAfter(last, theirs);
  };
  if (previous.intent === ECHO) return isSoonAfter(previous, text) || answersUs(text, previous);
  return first?.body === text.body && answersUs(text, previous) && answersUs(previous, first);
}

/** For a text that `comesBack`. A person repeats commands, "done", HELP and words of crisis. */
export function isEcho(
  { body }: Message,
  { intent, commands, needsModel }: Interpretation,
): boolean {
  if (isAutoReply(body)) return true;
  if (['crisis', 'opt_out', 'opted_in', 'help', 'complete_task'].includes(intent)) return false;
  const isTalk = commands.every(({ command }) => commandNamed(command).risk === 'talk');
  return (
    isTalk || (Boolean(needsModel) && body.trim().split(/\s+/).length > MOST_WORDS_OF_A_COMMAND)
  );
}
