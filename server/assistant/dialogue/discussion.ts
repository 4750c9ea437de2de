import { elapsed, HOUR, MINUTE } from '../../platform/local-time.js';
import type { Task } from '../../tasks/task.entity.js';
import type { Request } from '../../language/patterns/reading.js';
import { openWithIds, tasksWithIds, type SeenPrompt, type Situation } from './situation.js';

/** What our recent texts were about. */

/** Reminders this close together can both be what a bare "done" means. */
const RIVAL_WINDOW = HOUR;
const MID_CONVERSATION = 10 * MINUTE;
const CAN_COMPLETE = new Set(['complete_task', 'report', 'yes']);

export function isRecent({ at }: SeenPrompt, now: Date): boolean {
  return elapsed(at, now) <= MID_CONVERSATION;
}

/** A reminder can land between our question and its answer. It does not take "3pm" for itself. */
export function replyInPlay({ intent }: Request, { prompts, now }: Situation): SeenPrompt | null {
  const lastReply = prompts.find(({ kind }) => kind === 'reply');
  const isYesOrNo = intent === 'yes' || intent === 'no' || intent === 'ack';
  return lastReply && !isYesOrNo && isRecent(lastReply, now) ? lastReply : null;
}

/** A one-line reminder that arrived after a list does not renumber it. */
export function lastList({ prompts }: Situation): string[] {
  const isList = ({ kind, listed }: SeenPrompt): boolean =>
    listed.length > (kind === 'reply' ? 0 : 1);
  return (prompts.find(isList) ?? prompts.find(({ listed }) => listed.length > 0))?.listed ?? [];
}

/** Positions count from 1, and -1 is the last. */
export function atPositions(
  positions: readonly number[],
  list: readonly string[],
  situation: Situation,
): Task[] {
  const ids = positions.map((position) => (position < 0 ? list.at(position) : list[position - 1]));
  // With one number out of range, they are reading from some other list.
  return ids.every((id) => id !== undefined) ? tasksWithIds(ids, situation) : [];
}

/** What our last text was about, and any other reminder of the hour before that is unanswered. */
export function underDiscussion(isCompleting: boolean, situation: Situation): Task[] {
  const [latest] = situation.prompts;
  if (!latest) return [];
  // Right after "Got it: milk at 5", "make it 6" can only be the milk. "Done" is less clear.
  const hasRivals = latest.kind !== 'reply' || (isCompleting && latest.ask !== 'done');
  const rivals = hasRivals ? unansweredBefore(latest, situation) : [];
  return [...new Set([...openWithIds(latest.taskIds, situation), ...rivals])];
}

/** The open tasks of our last text about any, for the very last may have been about a setting. */
export function lastMentioned(situation: Situation): Task[] {
  const lastAbout = situation.prompts.find(({ taskIds }) => taskIds.length > 0);
  return openWithIds(lastAbout?.taskIds ?? [], situation);
}

/** What our reply named, if it came moments ago and followed their saying that something was done. */
export function namedAfterCompletion(situation: Situation): Task[] {
  const [latest] = situation.prompts;
  const isFresh = latest?.kind === 'reply' && !latest.ask && isRecent(latest, situation.now);
  const named = isFresh ? tasksWithIds(latest.taskIds, situation) : [];
  const couldComplete = CAN_COMPLETE.has(situation.previousIntent ?? '');
  // Of those that are open, a repeat was the one done, and a reminded task was named as waiting.
  return named.filter(
    ({ status, repeat, remindedAt }) =>
      status === 'done' || (couldComplete && (repeat ?? remindedAt)),
  );
}

function unansweredBefore(latest: SeenPrompt, situation: Situation): Task[] {
  const answered = new Set<string>();
  const unanswered: string[] = [];
  for (const { kind, at, taskIds } of situation.prompts) {
    if (elapsed(at, latest.at) > RIVAL_WINDOW) break;
    if (kind === 'reply' && taskIds.length === 1) taskIds.forEach((id) => answered.add(id));
    if (kind === 'reminder' || kind === 'followup') {
      unanswered.push(...taskIds.filter((id) => !answered.has(id)));
    }
  }
  return openWithIds(unanswered, situation).filter(({ remindedAt }) => remindedAt);
}
