import type { Repeat } from '../../../common/contracts/repeat.js';
import { getsReminder } from '../../billing/access.js';
import { addDays, instantAt, MINUTE, MINUTES_A_DAY, minutesOf } from '../../platform/local-time.js';
import type { Profile } from '../../profiles/profile.entity.js';
import { afterMiss, currentOccurrence } from '../../tasks/repeats.js';
import { minutesFromNow, occurrenceTime, ridesInCheckIn } from '../../tasks/schedule.js';
import type { Task } from '../../tasks/task.entity.js';
import { lapse, nextReminderAt } from '../../tasks/transitions.js';
import type { Plan } from './plan.js';

/** On a day with too many reminders, each text takes along those of the next few minutes. */

export const MOST_REMINDER_TEXTS = 60;
/** Texts this far apart come to `MERGED_TEXTS` in a day, and no repeat comes round sooner. */
export const MOST_MINUTES_EARLY = 30;
/** With check-ins and follow-ups, this is still within 60. */
const MERGED_TEXTS = 48;
const WINDOWS = [0, 2, 3, 5, 10, 15, 20];

/** Counts a reminder text that goes now, and returns the tasks that go early in it. */
export function takeEarly(plan: Plan): Task[] {
  const { profile, today, now } = plan;
  const last = profile.reminderTexts;
  // A flight west does not start the day's count again.
  const day = last && last.date >= today ? last : { date: today, count: 0, isMerged: false };
  const dayEnd = instantAt(addDays(today, 1), '00:00', profile.timezone);
  const coming = minutesToCome(plan, dayEnd);
  const isMerged = day.isMerged || day.count + 1 + coming.length > MOST_REMINDER_TEXTS;
  plan.changeProfile({ reminderTexts: { ...day, count: day.count + 1, isMerged } });
  if (!isMerged) return [];

  if (!last?.isMerged) {
    const envelope = { kind: 'notice', purpose: 'reminder' } as const;
    plan.texts.push({ text: { kind: 'merging_notice' }, envelope });
  }
  const window =
    WINDOWS.find((minutes) => day.count + countTexts(coming, minutes) <= MERGED_TEXTS) ??
    MOST_MINUTES_EARLY;
  const end = Math.min(minutesFromNow(window, now).getTime(), dayEnd.getTime());
  return plan.tasks.flatMap((task) => {
    const at = plan.ofTask(nextReminderAt, task);
    const isSoon = at && at.getTime() < end && at > now && getsReminder(profile, at);
    if (!isSoon || ridesInCheckIn(task)) return [];
    if (task.remindAt) return task;
    // The occurrence before it would have lapsed then.
    plan.missed.push(task);
    return plan.changeTask(task, lapse(task, profile, now));
  });
}

/** How many minutes from now each of the day's remaining reminders is, in order and each once. */
function minutesToCome(plan: Plan, dayEnd: Date): number[] {
  const [now, end] = [Math.floor(plan.now.getTime() / MINUTE), dayEnd.getTime() / MINUTE];
  const minutes = new Set<number>();
  for (const task of plan.tasks) {
    for (const minute of plan.ofTask(reminderMinutes, task)) {
      if (minute > now && minute < end) minutes.add(minute - now);
    }
  }
  return [...minutes].sort((first, second) => first - second);
}

/** Its next reminder and, if it repeats within the day, the rest of that day's. */
function reminderMinutes(task: Task, profile: Profile): number[] {
  const next = nextReminderAt(task, profile);
  if (!next || ridesInCheckIn(task) || !getsReminder(profile, next)) return [];
  const first = Math.floor(next.getTime() / MINUTE);
  const current = task.repeat?.currentTime ? currentOccurrence(task) : null;
  const coming = current && (task.remindAt ? current : afterMiss(current, profile));
  if (!coming) return [first];
  const from = occurrenceTime(coming.repeat, coming.date, profile).getTime() / MINUTE;
  return [first, ...minutesAfterCurrent(coming.repeat).map((minutes) => from + minutes)];
}

function minutesAfterCurrent({ cadence, currentTime }: Repeat): number[] {
  const { everyMinutes, lastTime, times } = cadence;
  if (!everyMinutes || !lastTime || !currentTime) return [];
  const span = (minutesOf(lastTime) - minutesOf(currentTime) + MINUTES_A_DAY) % MINUTES_A_DAY;
  const length = Math.min(Math.floor(span / everyMinutes), (times ?? Infinity) - 1);
  return Array.from({ length }, (_, index) => (index + 1) * everyMinutes);
}

/** The text that goes now included. */
function countTexts(coming: readonly number[], window: number): number {
  let [texts, last] = [1, 0];
  for (const minute of coming) {
    if (minute >= last + window) [texts, last] = [texts + 1, minute];
  }
  return texts;
}
