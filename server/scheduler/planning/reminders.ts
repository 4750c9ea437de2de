import { getsReminder } from '../../billing/access.js';
import { earliest, elapsed, MINUTE } from '../../platform/local-time.js';
import { isLastOccurrence } from '../../tasks/repeats.js';
import { ridesInCheckIn } from '../../tasks/schedule.js';
import type { Task } from '../../tasks/task.entity.js';
import { byUrgency, followUp, nextOccurrenceAt, NO_FOLLOW_UP } from '../../tasks/transitions.js';
import type { CheckInState } from './check-ins.js';
import type { Plan } from './plan.js';

const LATE_AFTER = 5 * MINUTE;
/** More than this would not fit in a check-in, so they get a text of their own. */
const MOST_RIDERS = 3;

/** Sends the reminders that are due as one text. Returns those that ride in the check-in instead. */
export function planReminders(plan: Plan, checkIn: CheckInState): Task[] {
  skipUncovered(plan);
  const due = plan.tasks.filter(({ remindAt }) => remindAt && remindAt <= plan.now).sort(byUrgency);
  // One that an outage has kept past its day must say that it is late, so it cannot ride.
  const dayOnly = due.filter(
    (task) =>
      ridesInCheckIn(task) &&
      task.remindOn === plan.today &&
      !endsSeries(plan, task) &&
      !isLastOccurrence(task),
  );
  const hasRide = (checkIn.ready !== null || checkIn.isWaiting) && dayOnly.length <= MOST_RIDERS;
  const alone = hasRide ? due.filter((task) => !dayOnly.includes(task)) : due;
  const riders = hasRide && checkIn.ready ? dayOnly : [];

  const dueAt = earliest(alone.map(({ remindAt }) => remindAt));
  if (dueAt) {
    plan.texts.push({
      text: {
        kind: 'reminder',
        tasks: alone,
        late: elapsed(dueAt, plan.now) > LATE_AFTER,
        ...(alone.some((task) => endsSeries(plan, task)) && { endsSeries: true }),
      },
      envelope: { kind: 'reminder', purpose: 'reminder', dueAt },
    });
  }
  for (const task of [...alone, ...riders]) {
    plan.changeTask(task, {
      remindAt: null,
      remindOn: null,
      remindedAt: plan.now,
      // A snoozed occurrence has no day of its own, and was counted when it first came up.
      runCount: task.runCount + Number(task.repeat !== null && task.remindOn !== null),
      mentionedAt: plan.now,
      ...followUp(task.keepOnLeft > 0 ? 'keep_on' : 'first', plan.now),
    });
  }
  return riders;
}

/** Their tasks wait as overdue, so check-ins bring them back once there is a plan again. */
function skipUncovered(plan: Plan): void {
  for (const task of plan.tasks) {
    const dueAt = task.remindAt;
    if (!dueAt || dueAt > plan.now || getsReminder(plan.profile, dueAt)) continue;
    const envelope = { kind: 'reminder', purpose: 'reminder', dueAt } as const;
    plan.skipped.push({ reason: 'no_subscription', envelope });
    const passed = { remindAt: null, remindOn: null, remindedAt: plan.now, keepOnLeft: 0 };
    plan.changeTask(task, { ...passed, ...NO_FOLLOW_UP });
  }
}

function endsSeries({ profile }: Plan, task: Task): boolean {
  const next = profile.accessUntil && nextOccurrenceAt(task, profile);
  return next !== null && !getsReminder(profile, next);
}
