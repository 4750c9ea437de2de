import { isDeepStrictEqual } from 'node:util';
import type { Message } from '../../../conversations/message.entity.js';
import type { Ask } from '../../../conversations/pending-question.js';
import { periodOf } from '../../../integrations/calendar/events.js';
import type { EventTime } from '../../../integrations/capabilities/calendar.js';
import type { Draft } from '../../../integrations/drafts/draft.entity.js';
import type { Write } from '../../commands/calendar/event-writes.js';
import { isRecent } from '../../dialogue/focus.js';
import { readPending } from '../../dialogue/pending.js';
import type { SentQuestion, TurnContext } from '../../dialogue/turn-context.js';
import { onTheWall } from './on-the-wall.js';

const LONGEST_CALL = 1000;
const ASKS: Record<Ask, string> = {
  done: 'whether it is done',
  start: 'whether they will start now',
  pick: 'their one thing',
  time: 'when',
  tactic: 'a first step, a new time or dropping it',
  step: "the goal's next step or new date",
  focus: 'done, more time or a break',
  waiting: 'whether they have heard back',
  title: 'what to remind them of',
  which: 'which task',
  confirm: 'a yes',
  command: 'more about their last request',
};

/** A reminder that lands between our question and its answer does not close the question. */
export function openQuestions({ prompts, now }: TurnContext): SentQuestion[] {
  const lastReply = prompts.find(({ kind }) => kind === 'reply');
  return prompts.filter(
    (each, index) => each.ask && (index === 0 || (each === lastReply && isRecent(each, now))),
  );
}

/** `draft` is the one that it shows, if that is still open. */
export function describeQuestion(
  { kind, at, ask, pending }: SentQuestion,
  draft: Draft | null,
  history: readonly Message[],
  zone: string,
): object {
  const { confirmed, pickFor } = readPending(pending);
  const asker = history.findLast(({ prompt }) => isDeepStrictEqual(prompt?.pending, pending));
  // A call that was made after reading outside text may repeat it.
  const mayShow =
    asker && !asker.quotesOutsideText && JSON.stringify(confirmed ?? {}).length <= LONGEST_CALL;
  const call = confirmed && (mayShow ? confirmed : { command: confirmed.command });
  return {
    in: `${kind ?? 'text'}, ${onTheWall(at, zone)}`,
    asks: ask && ASKS[draft ? 'confirm' : ask],
    forDay: pickFor,
    waitingForYes: draft ? describeDraft(draft, zone) : call,
  };
}

/** Anyone can write an event's title, so its time stands for it. */
function describeDraft({ kind, content }: Draft, zone: string): object {
  if (kind !== 'invitation') return { draft: kind };
  const write = content as Write;
  const startOf = (time: EventTime): string => onTheWall(periodOf(time, zone).from, zone);
  const newTime = write.is === 'change' && write.change.time;
  return {
    command: write.is === 'create' ? 'add_event' : 'change_event',
    eventAt: startOf(write.event),
    movesTo: newTime ? startOf(newTime) : undefined,
    cancels: write.is === 'cancel' || undefined,
  };
}
