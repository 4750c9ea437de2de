import { z } from 'zod';
import { elapsed, HOUR } from '../../../platform/local-time.js';
import { replyInPlay } from '../../dialogue/discussion.js';
import type { SeenPrompt, Situation } from '../../dialogue/situation.js';
import type { Request } from '../../../language/patterns/reading.js';
import type { Question } from '../../wording/replies/reply-part.js';
import { CALENDAR, changeSchema, eventRefSchema } from './calendar.types.js';

const OPEN_FOR = 2 * HOUR;

/** What our last text about the calendar leaves open, so that "it", "2" or "3pm" can follow. */
const topicSchema = z.discriminatedUnion('is', [
  /** We have just written this event. `undo` takes that back. */
  z.object({
    is: z.literal('event'),
    event: eventRefSchema.nullable(),
    undo: changeSchema.nullable(),
  }),
  z.object({ is: z.literal('when_to_add'), errand: CALENDAR.ADD_EVENT.schema }),
  z.object({ is: z.literal('when_to_move'), event: eventRefSchema }),
  z.object({
    is: z.literal('which'),
    options: z.array(
      z.object({ event: eventRefSchema, title: z.string(), date: z.string(), time: z.string() }),
    ),
    change: changeSchema,
    /** Their request, when a task is among the options. It is then the first. */
    taskRequest: z.string().nullable(),
  }),
]);
const pendingSchema = z.object({ calendar: topicSchema });
export type Topic = z.infer<typeof topicSchema>;

/** With no `text`, nothing is asked, and the topic is only kept. */
export function keeping(calendar: Topic, text = ''): Question {
  return { text, ask: 'errand', pending: { calendar } };
}

export function topicOf({ prompts: [last], now }: Situation): Topic | null {
  return last && elapsed(last.at, now) <= OPEN_FOR ? topicIn(last) : null;
}

/** A question of ours stays open when a reminder lands before its answer. A mere topic does not. */
export function interruptedQuestion(request: Request, situation: Situation): Topic | null {
  const reply = replyInPlay(request, situation);
  const topic = reply && topicIn(reply);
  return topic?.is === 'event' ? null : topic;
}

function topicIn({ ask, pending }: SeenPrompt): Topic | null {
  if (ask !== 'errand') return null;
  return pendingSchema.safeParse(pending).data?.calendar ?? null;
}
