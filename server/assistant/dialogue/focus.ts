import type { Request } from '../../language/patterns/reading.js';
import { elapsed, HOUR, MINUTE } from '../../platform/local-time.js';
import { isCounted } from '../../tasks/habits.js';
import type { Task } from '../../tasks/task.entity.js';
import { openWithIds, tasksWithIds, type SentQuestion, type TurnContext } from './turn-context.js';

/** What our recent texts were about. */

/** Reminders this close together can both be what a bare "done" means. */
const RIVAL_WINDOW = HOUR;
const MID_CONVERSATION = 10 * MINUTE;
const CAN_COMPLETE = new Set(['complete_task', 'yes']);

export function isRecent({ at }: SentQuestion, now: Date): boolean {
  return elapsed(at, now) <= MID_CONVERSATION;
}

/** A reminder can land between our question and its answer. It does not take "3pm" for itself. */
export function replyInPlay(
  { intent }: Request,
  { prompts, now }: TurnContext,
): SentQuestion | null {
  const lastReply = prompts.find(({ kind }) => kind === 'reply');
  const isYesOrNo = intent === 'yes' || intent === 'no' || intent === 'ack';
  return lastReply && !isYesOrNo && isRecent(lastReply, now) ? lastReply : null;
}

/** A one-line reminder that arrived after a list does not renumber it. */
export function lastList({ prompts }: TurnContext): string[] {
  const isList = ({ kind, listed }: SentQuestion): boolean =>
    listed.length > (kind === 'reply' ? 0 : 1);
  return (prompts.find(isList) ?? prompts.find(({ listed }) => listed.length > 0))?.listed ?? [];
}

/** Positions count from 1, and -1 is the last. */
export function atPositions(
  positions: readonly number[],
  list: readonly string[],
  context: TurnContext,
): Task[] {
  const ids = positions.map((position) => (position < 0 ? list.at(position) : list[position - 1]));
  // With one number out of range, they are reading from some other list.
  return ids.every((id) => id !== undefined) ? tasksWithIds(ids, context) : [];
}

/** What our last text was about, and any other reminder of the hour before that is unanswered. */
export function underDiscussion(isCompleting: boolean, context: TurnContext): Task[] {
  const [latest] = context.prompts;
  if (!latest) return [];
  // Right after "Got it: milk at 5", "make it 6" can only be the milk. "Done" is less clear.
  const hasRivals = latest.kind !== 'reply' || (isCompleting && latest.ask !== 'done');
  const rivals = hasRivals ? unansweredBefore(latest, context) : [];
  return [...new Set([...openWithIds(latest.taskIds, context), ...rivals])];
}

/** The tasks that "it" could mean. */
export function inFocus(context: TurnContext): Task[] {
  const discussed = underDiscussion(true, context);
  return discussed.length > 0 ? discussed : lastMentioned(context);
}

/** The open tasks of our last text about any, for the very last may have been about a setting. */
export function lastMentioned(context: TurnContext): Task[] {
  const lastAbout = context.prompts.find(({ taskIds }) => taskIds.length > 0);
  return openWithIds(lastAbout?.taskIds ?? [], context);
}

/** What our reply named, if it came moments ago and followed their saying that something was done. */
export function namedAfterCompletion(context: TurnContext): Task[] {
  const [latest] = context.prompts;
  const isFresh = latest?.kind === 'reply' && !latest.ask && isRecent(latest, context.now);
  const named = isFresh ? tasksWithIds(latest.taskIds, context) : [];
  const couldComplete = CAN_COMPLETE.has(context.previousIntent ?? '');
  // Of those that are open, a repeat was the one done, and a reminded task was named as waiting.
  return named.filter(
    (task) => task.status === 'done' || (couldComplete && (isCounted(task) || task.remindedAt)),
  );
}

function unansweredBefore(latest: SentQuestion, context: TurnContext): Task[] {
  const answered = new Set<string>();
  const unanswered: string[] = [];
  for (const { kind, at, taskIds } of context.prompts) {
    if (elapsed(at, latest.at) > RIVAL_WINDOW) break;
    if (kind === 'reply' && taskIds.length === 1) taskIds.forEach((id) => answered.add(id));
    if (kind === 'reminder' || kind === 'followup') {
      unanswered.push(...taskIds.filter((id) => !answered.has(id)));
    }
  }
  return openWithIds(unanswered, context).filter(({ remindedAt }) => remindedAt);
}
