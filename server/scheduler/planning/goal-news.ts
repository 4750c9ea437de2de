import { dateIn, daysBetween } from '../../platform/local-time.js';
import { mainSlot, SLOTS } from '../../profiles/daily-schedule.js';
import { daysLeft, goalsIn, nextStepOf } from '../../tasks/goals.js';
import type { Task } from '../../tasks/task.entity.js';
import type { ScheduledCheckIn } from './pace.js';
import type { Plan } from './plan.js';
import type { GoalNeed } from './planned-text.js';

/** When a check-in names a goal, and what it asks. Only such a check-in sets a goal's `mentionedAt`. */

const DAYS_BETWEEN_MENTIONS = 2;
const STALLED_AFTER_DAYS = 5;
const MOST_GOALS = 3;

/** The goals that are owed a mention, the longest unmentioned first. */
export function goalsOwed(plan: Plan, { slot }: ScheduledCheckIn): Task[] {
  // Another check-in stands in for a main one that was missed.
  const grace = Number(SLOTS.indexOf(slot) < SLOTS.indexOf(mainSlot(plan.profile)));
  const isMain = slot === mainSlot(plan.profile);
  const isOwed = (goal: Task): boolean => {
    const days = daysSince(plan, goal.mentionedAt ?? goal.createdAt);
    const isNews =
      !goal.mentionedAt || (days > 0 && (isNewlyStalled(plan, goal) || isNear(plan, goal)));
    return (isMain && isNews) || days >= DAYS_BETWEEN_MENTIONS + grace;
  };
  return goalsIn(plan.tasks)
    .filter(isOwed)
    .sort((first, second) => Number(first.mentionedAt) - Number(second.mentionedAt))
    .slice(0, MOST_GOALS);
}

/** What to ask about the goal itself. Null when its next step can be asked about instead. */
export function needOf(plan: Plan, goal: Task): GoalNeed | null {
  const step = nextStepOf(goal, plan.tasks);
  const overdue = -(daysLeft(goal, plan.today) ?? 0);
  if (overdue > 0 && (!step || isNewPeriod(plan, goal, overdue - 1))) return 'new_date';
  if (isNewlyStalled(plan, goal)) return 'smaller_step';
  if (step) return null;
  return goal.progressedAt ? 'next_step' : 'first_step';
}

/** Its last day, or the day before. */
function isNear({ today }: Plan, goal: Task): boolean {
  return [0, 1].includes(daysLeft(goal, today) ?? -1);
}

/** A step that is set for later is a plan, and no stall. */
function isNewlyStalled(plan: Plan, goal: Task): boolean {
  const idle = daysSince(plan, goal.progressedAt ?? goal.createdAt);
  const isPlanned = Boolean(plan.stepsOf(goal.id)?.[0]?.remindAt);
  return !isPlanned && isNewPeriod(plan, goal, idle - STALLED_AFTER_DAYS);
}

/** An offer is made on its day 0, and then every five days, so that it does not become a nag. */
function isNewPeriod(plan: Plan, goal: Task, day: number): boolean {
  const sinceMention = goal.mentionedAt ? daysSince(plan, goal.mentionedAt) : Infinity;
  return day >= 0 && sinceMention > day % STALLED_AFTER_DAYS;
}

export function daysSince({ today, profile }: Plan, at: Date): number {
  return daysBetween(dateIn(at, profile.timezone), today);
}
