import { MAX_FOCUS_MINUTES } from '../../../../common/contracts/today.js';
import { wordsOf } from '../../../language/patterns/normalise.js';
import { anywhere } from '../../../language/patterns/pattern.js';
import type { Request } from '../../../language/patterns/reading.js';
import type { Task } from '../../../tasks/task.entity.js';
import { minutesIn } from '../../commands/tasks/start-task.js';
import { openWithIds } from '../../dialogue/turn-context.js';
import { guessed } from '../interpretation.js';
import { bareTime, type Answer, type Exchange } from './exchange.js';
import { IT } from './meaning.js';

/** Answers to "Done, more time, or a break?" and to "Have you heard back?". */

const WANTS_MORE = anywhere`more|longer|another|keep going|still going|carry on|extend|again`;
const WANTS_BREAK = anywhere`break|breather|rest`;

export function answerFocus({ question, request, context }: Exchange): Answer {
  const { text } = context;
  const [task] = openWithIds(question.taskIds, context);
  if (!task || !isAboutOnly(task, request)) return null;
  const minutes = Number(/^(\d{1,3})(?: more)?\W*$/i.exec(text)?.[1]) || minutesIn(text, context);
  const isBrief = wordsOf(text).length <= 6 && !/\b(?:no|not|done|finished)\b/i.test(text);
  if (isBrief && WANTS_BREAK.test(text) && (minutes ?? 0) <= MAX_FOCUS_MINUTES)
    return { command: 'take_break', taskId: task.id, minutes };
  const isUnfinished = ['no', 'defer_task', 'snooze_task'].includes(request.intent);
  const carryOn = { command: 'start_task', taskId: task.id, firstStep: false, minutes } as const;
  if (isBrief && (minutes || WANTS_MORE.test(text))) return carryOn;
  if (isUnfinished) return minutes ? carryOn : guessed(carryOn);
  // The question had three answers, and "yes" is none of them.
  return request.intent === 'yes'
    ? guessed({ command: 'complete_tasks', taskIds: [task.id] })
    : null;
}

export function answerWaiting(exchange: Exchange): Answer {
  const { question, request, confidence, context } = exchange;
  const [task, another] = openWithIds(question.taskIds, context);
  if (request.intent === 'yes')
    return { request: { intent: 'complete_task', target: IT }, confidence };
  if (!task || another || !isAboutOnly(task, request)) return null;
  const on = bareTime(exchange)?.date ?? null;
  const waitOn = { command: 'wait_for', taskId: task.id, who: null, what: null, on } as const;
  if (on) return waitOn;
  const hasNotHeard = request.intent === 'no' || request.intent === 'defer_task';
  return hasNotHeard ? [waitOn, { command: 'offer_chaser', taskId: task.id }] : null;
}

function isAboutOnly({ id }: Task, request: Request): boolean {
  if (request.intent === 'add_task') return request.tasks.every(({ title }) => !title);
  const target = 'target' in request ? request.target : null;
  return target?.by !== 'words' || (target.found?.ids ?? [id]).includes(id);
}
