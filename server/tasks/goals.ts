import type { LocalDate } from '../../common/contracts/local-time.js';
import { daysBetween } from '../platform/local-time.js';
import type { TaskEdit } from './task-history.js';
import type { Task } from './task.entity.js';
import { byUrgency, close } from './transitions.js';

/** A goal's open steps, in the order that they are to be taken. */
export function stepsOf(goal: Task, open: readonly Task[]): Task[] {
  return open.filter(({ goalId }) => goalId === goal.id).sort(byUrgency);
}

/** The same for every open goal at once, by its id. */
export function stepsByGoal(open: readonly Task[]): Map<string, Task[]> {
  const steps = new Map(goalsIn(open).map(({ id }): [string, Task[]] => [id, []]));
  for (const step of open.filter(({ goalId }) => goalId).sort(byUrgency))
    steps.get(step.goalId ?? '')?.push(step);
  return steps;
}

export function nextStepOf(goal: Task, open: readonly Task[]): Task | null {
  return stepsOf(goal, open)[0] ?? null;
}

/** The soonest first. */
export function goalsIn(open: readonly Task[]): Task[] {
  const dayOf = ({ dueOn }: Task): string => dueOn ?? 'never';
  return open
    .filter(({ kind }) => kind === 'goal')
    .sort((a, b) => dayOf(a).localeCompare(dayOf(b)));
}

/** Negative once its date has passed. */
export function daysLeft({ dueOn }: Task, today: LocalDate): number | null {
  return dueOn === null ? null : daysBetween(today, dueOn);
}

/** What these edits mean for others: a goal moves on with its steps, and takes them with it when it closes. */
export function knockOnEdits(
  edits: readonly TaskEdit[],
  open: readonly Task[],
  now: Date,
): TaskEdit[] {
  const goalsWhere = (
    test: (edit: TaskEdit) => boolean,
    key: 'id' | 'goalId',
  ): Set<string | null> => new Set(edits.filter(test).map(({ after }) => after[key]));
  const moved = goalsWhere(({ type }) => type === 'added' || type === 'done', 'goalId');
  const closed = goalsWhere(({ after }) => after.kind === 'goal' && after.closedAt !== null, 'id');
  const edited = goalsWhere(() => true, 'id');
  return open.flatMap((before): TaskEdit[] => {
    if (edited.has(before.id)) return [];
    if (before.goalId && closed.has(before.goalId))
      return [{ type: 'dropped', before, after: close(before, 'dropped', now) }];
    return moved.has(before.id)
      ? [{ type: 'edited', before, after: { ...before, progressedAt: now } }]
      : [];
  });
}
