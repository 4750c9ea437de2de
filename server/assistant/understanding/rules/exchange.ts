import { matchTitle } from '../../../language/match-title.js';
import type { Meaning } from '../../../language/patterns/reading.js';
import type { When } from '../../../language/time/when.js';
import type { Task } from '../../../tasks/task.entity.js';
import type { CommandCall } from '../../commands/registry.js';
import { atPositions } from '../../dialogue/focus.js';
import { openWithIds, type SentQuestion, type TurnContext } from '../../dialogue/turn-context.js';
import { certainly, isSure, IT, moveTo } from './meaning.js';

/** A question of ours, and the text that may be its answer. */
export interface Exchange extends Meaning {
  question: SentQuestion;
  when: When | null;
  context: TurnContext;
}

/** An answer can stand for a plain request, as "yep" stands for "done". Null: it is no answer. */
export type Answer = CommandCall | CommandCall[] | Meaning | null;

/** "Yes" or "ok", with no "but" after it. */
export function agrees(exchange: Exchange): boolean {
  const { intent } = exchange.request;
  return isSure(exchange) && (intent === 'yes' || intent === 'ack');
}

/** The tasks that a bare "2", "both" or "the tax form" picks from those we named. */
export function chosenTasks({ question, request, context }: Exchange): Task[] {
  if (request.intent === 'other') {
    const offered = openWithIds([...question.listed, ...question.taskIds], context);
    const { matches, strong } = matchTitle(request.draft?.title ?? context.text, offered);
    return matches.length === 1 && strong ? matches : [];
  }
  if (request.intent !== 'choice') return [];
  if (request.target.by !== 'numbers') return openWithIds(question.taskIds, context);
  return atPositions(request.target.numbers, question.listed, context);
}

/** The time in "3pm" or "remind me at 3", which name no task of their own. */
export function bareTime({ request, when }: Exchange): When | null {
  const isUntitled = request.intent === 'add_task' && request.tasks.every(({ title }) => !title);
  return request.intent === 'time_only' || request.intent === 'choice' || isUntitled ? when : null;
}

export function answerWithTime(exchange: Exchange): Meaning | null {
  // A bare "20" after a reminder is more likely to be minutes than eight in the evening.
  const [minutes] = /^(?:15|[2-5][05]|[69]0)$/.exec(exchange.context.text.trim()) ?? [];
  if (minutes) return certainly({ intent: 'snooze_task', target: IT, minutes: Number(minutes) });
  const when = bareTime(exchange);
  return when && { request: moveTo(when), confidence: exchange.confidence };
}
