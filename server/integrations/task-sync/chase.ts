import { after, instantAt } from '../../platform/local-time.js';
import type { Task } from '../../tasks/task.entity.js';
import { FOLLOW_UP_GAPS } from '../../tasks/transitions.js';

const MOST_CHASED_A_DAY = 3;
/** For a task with a day but no time, while there is still time to do it. */
const ASKED_ABOUT_AT = '16:00';

/**
 * Gives a follow-up to the first few tasks of each day. Nobody asked for these, so they are of the
 * kind that waits out quiet hours and counts against the mode's daily allowance.
 */
export function withFollowUps(
  fresh: readonly Task[],
  listed: readonly Task[],
  zone: string,
  now: Date,
): Task[] {
  const chasedDays = listed.filter((task) => task.source && task.followUpAt).map((t) => t.dueOn);
  return fresh.map((task) => {
    const { dueOn, dueAt } = task;
    if (!dueOn || task.closedAt || task.remindAt || task.followUpAt) return task;
    if (chasedDays.filter((day) => day === dueOn).length >= MOST_CHASED_A_DAY) return task;
    const followUpAt = dueAt
      ? after(dueAt, FOLLOW_UP_GAPS.first)
      : instantAt(dueOn, ASKED_ABOUT_AT, zone);
    if (followUpAt <= now) return task;
    chasedDays.push(dueOn);
    return { ...task, followUpAt, followUpStep: 'further' };
  });
}
