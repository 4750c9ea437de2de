import type { Task } from '../../tasks/task.entity.js';
import { needsNewTactic } from '../../tasks/transitions.js';
import type { Plan } from './plan.js';

/** We asked after its reminder, and have heard nothing since. */
function wasIgnored({ profile }: Plan, { remindedAt, mentionedAt }: Task): boolean {
  if (!remindedAt || !mentionedAt) return false;
  return mentionedAt > remindedAt && profile.lastActiveAt < mentionedAt;
}

/** A repeat starts afresh by itself, and nobody should be urged every day to drop their pills. */
export function isDueNewTactic(plan: Plan, task: Task): boolean {
  if (task.repeat || task.nagMinutes === 0) return false;
  return wasIgnored(plan, task) && needsNewTactic({ ...task, stalls: task.stalls + 1 });
}

/** Notes that a text names these tasks, and says whether it should change tactic on the first. */
export function mention(plan: Plan, tasks: readonly Task[], canChangeTactic: boolean): boolean {
  for (const task of tasks.filter(({ kind }) => kind !== 'goal')) {
    // A change of tactic that this text has no room for is kept for the next.
    const counts = wasIgnored(plan, task) && (canChangeTactic || !isDueNewTactic(plan, task));
    plan.changeTask(task, { mentionedAt: plan.now, stalls: task.stalls + Number(counts) });
  }
  return canChangeTactic && tasks.some((task) => isDueNewTactic(plan, task));
}
