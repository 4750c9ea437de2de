import { goalsIn } from '../../../tasks/goals.js';
import { A_GUESS } from '../../dialogue/call.js';
import type { Heard } from '../../dialogue/heard.js';
import type { TurnContext } from '../../dialogue/turn-context.js';

/** The goal that some words name, by itself or by a step. Among several, any other choice is a guess. */
export function goalMeant(
  { named, focus }: Heard,
  { openTasks }: TurnContext,
): { taskId: string; confidence?: number } | null {
  const goals = goalsIn(openTasks);
  const meant = [...named, ...focus].flatMap(({ id, goalId }) =>
    goals.filter((goal) => goal.id === id || goal.id === goalId),
  );
  const [goal] = [...meant, ...goals];
  const isClear = meant.length > 0 || goals.length === 1;
  return goal ? { taskId: goal.id, ...(!isClear && { confidence: A_GUESS }) } : null;
}
