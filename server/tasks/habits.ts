import type { Days, LocalDate } from '../../common/contracts/local-time.js';
import { addDays, daysBetween, weekdayOf } from '../platform/local-time.js';
import type { Task } from './task.entity.js';
import { NO_FOLLOW_UP } from './transitions.js';

/** This week's and last week's, for a recap that looks back. */
const DAYS_KEPT = 14;

/** Where a habit stands in the week of a day. */
export interface HabitWeek {
  done: number;
  target: number;
  /** Days of that week on which it could still be done, from that day on. */
  daysLeft: number;
}

/** It stays open when it is done, and is counted. */
export function isCounted({ kind, repeat }: Task): boolean {
  return kind === 'habit' || repeat !== null;
}

export function weekOf(day: LocalDate): Days {
  const first = addDays(day, 1 - weekdayOf(day));
  return { first, last: addDays(first, 6) };
}

export function habitWeek({ doneDays, weeklyTarget }: Task, day: LocalDate): HabitWeek {
  const { first, last } = weekOf(day);
  return {
    done: doneDays.filter((each) => each >= first && each <= last).length,
    target: weeklyTarget ?? 0,
    daysLeft: daysBetween(day, last) + Number(!doneDays.includes(day)),
  };
}

/** A day counts once. Whatever reminder was waiting for it ends. */
export function withDoneDay(habit: Task, day: LocalDate): Task {
  const doneDays = [...new Set([...habit.doneDays, day])].sort().slice(-DAYS_KEPT);
  return {
    ...habit,
    doneDays,
    remindedAt: null,
    stalls: 0,
    keepOnLeft: 0,
    pickedOn: null,
    ...NO_FOLLOW_UP,
  };
}
