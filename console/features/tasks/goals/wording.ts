import type { HabitView } from '../../../../common/contracts/goals.js';
import { countOf } from '../../../../common/web/count.js';

export function describeTarget(weeklyTarget: number): string {
  return `${countOf(weeklyTarget, 'day')} a week`;
}

export function describeDaysLeft(daysLeft: number): string {
  if (daysLeft === 0) return 'Due today';
  return `${countOf(Math.abs(daysLeft), 'day')} ${daysLeft > 0 ? 'left' : 'over'}`;
}

/** One is not yet a streak. */
export function describeStreak({ streak, weeklyTarget }: HabitView): string | null {
  if (streak < 2) return null;
  return `${weeklyTarget ? countOf(streak, 'week') : streak} in a row`;
}
