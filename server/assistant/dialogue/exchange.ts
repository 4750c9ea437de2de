import type { Task } from '../../tasks/task.entity.js';
import { matchTitle } from '../../language/match-title.js';
import type { When } from '../../language/time/when.js';
import { atPositions } from './discussion.js';
import {
  certainly,
  moveTo,
  openWithIds,
  type Meaning,
  type SeenPrompt,
  type Situation,
  type Step,
} from './situation.js';

/** A question of ours, and the text that may be its answer. */
export interface Exchange extends Meaning {
  question: SeenPrompt;
  when: When | null;
  situation: Situation;
}

/** An answer can stand for a plain request, as "yep" stands for "done". Null: it is no answer. */
export type Answer = Step | Meaning | null;

/** "Yes" or "ok", with no "but" after it. */
export function agrees({ request: { intent }, isSure }: Exchange): boolean {
  return isSure && (intent === 'yes' || intent === 'ack');
}

/** The tasks that a bare "2", "both" or "the tax form" picks from those we named. */
export function chosenTasks({ question, request, situation }: Exchange): Task[] {
  if (request.intent === 'other') {
    const offered = openWithIds([...question.listed, ...question.taskIds], situation);
    const { matches, strong } = matchTitle(request.draft?.title ?? situation.text, offered);
    return matches.length === 1 && strong ? matches : [];
  }
  if (request.intent !== 'choice') return [];
  if (request.target.by !== 'numbers') return openWithIds(question.taskIds, situation);
  return atPositions(request.target.numbers, question.listed, situation);
}

/** The time in "3pm" or "remind me at 3", which name no task of their own. */
export function bareTime({ request, when }: Exchange): When | null {
  const isUntitled = request.intent === 'add_task' && request.tasks.every(({ title }) => !title);
  return request.intent === 'time_only' || request.intent === 'choice' || isUntitled ? when : null;
}

export function answerWithTime(exchange: Exchange): Meaning | null {
  const when = bareTime(exchange);
  return when && certainly(moveTo(when));
}
