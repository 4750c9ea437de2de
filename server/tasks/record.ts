import type { LocalDate } from '../../common/contracts/local-time.js';
import { inWeekOf } from '../language/time/calendar.js';
import { DAY_STARTS } from '../language/time/resolve.js';
import { addDays, wallClock } from '../platform/local-time.js';

/** One thing that became of a task, with the day that it counts for. */
export interface Entry {
  eventId: string;
  taskId: string;
  goalId: string | null;
  type: 'done' | 'skipped' | 'missed' | 'progressed';
  title: string;
  hasOutsideTitle: boolean;
  /** When it was done or, for a skip or a miss, when that was recorded. */
  at: Date;
  /** It was only said later, so `at` is a guess. */
  isBackdated: boolean;
  day: LocalDate;
  note: string | null;
}

/** Until 04:00 it is still the evening before. */
export function wakingDay(at: Date, zone: string): LocalDate {
  const { date, time } = wallClock(at, zone);
  return time < DAY_STARTS ? addDays(date, -1) : date;
}

/** The days on which these were done, each once, oldest first. */
export function daysDone(entries: readonly Entry[]): LocalDate[] {
  return [...new Set(entries.filter(({ type }) => type === 'done').map(({ day }) => day))].sort();
}

/** A repeat's occurrences done since its last miss. A planned skip neither counts nor breaks it. */
export function repeatStreak(entries: readonly Entry[]): number {
  const done = daysDone(entries);
  const doneDays = new Set(done);
  const missed = entries.filter(({ type, day }) => type === 'missed' && !doneDays.has(day));
  const lastMiss = missed.reduce((last, { day }) => (day > last ? day : last), '');
  return done.filter((day) => day > lastMiss).length;
}

/** Weeks in a row in which a habit met its target. This week counts once it has. */
export function weekStreak(entries: readonly Entry[], target: number, today: LocalDate): number {
  const weeks = daysDone(entries).map((day) => inWeekOf(day, 1));
  const isMet = (weeksAgo: number): boolean => {
    const monday = inWeekOf(addDays(today, -7 * weeksAgo), 1);
    return weeks.filter((week) => week === monday).length >= Math.max(1, target);
  };
  let earlier = 0;
  while (isMet(earlier + 1)) earlier++;
  return earlier + Number(isMet(0));
}
