import { calendarDay } from '../../integrations/calendar/copied-events.js';
import type { Envelope } from '../../conversations/outbox.js';
import { earliest, weekdayOf } from '../../platform/local-time.js';
import type { Task } from '../../tasks/task.entity.js';
import { chooseTasks, tasksAhead } from './check-in-tasks.js';
import { isDueNewTactic, mention } from './mentions.js';
import { nextCheckIn, type ScheduledCheckIn } from './pace.js';
import type { Plan } from './plan.js';

export interface CheckInState {
  /** The one that goes now. */
  ready: ScheduledCheckIn | null;
  /** One is due, but waits for a conversation, a meeting or quiet hours to end. */
  isWaiting: boolean;
  /** The next that is not yet due. */
  next: ScheduledCheckIn | null;
}

const SUNDAY = 7;

/** Works through the check-ins that have fallen due. Only the latest of them can still go. */
export function findCheckIn(plan: Plan): CheckInState {
  const from = earliest([plan.profile.nextCheckInAt, plan.now]) ?? plan.now;
  let ready: ScheduledCheckIn | null = null;
  let next = nextCheckIn(plan.profile, from);

  while (next && next.at <= plan.now) {
    const due = next;
    const lastCheckIn = { date: due.date, slot: due.slot };
    next = nextCheckIn({ ...plan.profile, lastCheckIn }, due.at);
    const isOvertaken = next !== null && next.at <= plan.now;
    const readiness = isOvertaken
      ? ({ is: 'skipped', reason: 'too_late' } as const)
      : plan.readiness('nudge', due.at);

    if (readiness.is === 'waiting') {
      plan.changeProfile({ nextCheckInAt: due.at });
      return { ready: null, isWaiting: true, next };
    }
    plan.changeProfile({ lastCheckIn });
    if (readiness.is === 'ready') ready = due;
    else plan.skipped.push({ reason: readiness.reason, envelope: envelopeFor(due) });
  }

  plan.changeProfile({ nextCheckInAt: next?.at ?? null });
  plan.wakeAt(next?.at ?? null);
  return { ready, isWaiting: false, next };
}

export function planCheckIn(
  plan: Plan,
  checkIn: ScheduledCheckIn,
  reminders: Task[],
  chased: Task[],
): void {
  const { slot, date, pace } = checkIn;
  const isRecap = slot === 'review' && weekdayOf(date) === SUNDAY;
  const chosen = chooseTasks(plan, checkIn, reminders, chased);

  const hasRoomForTactic = reminders.length === 0 && !isRecap && ['usual', 'daily'].includes(pace);
  const stuck = hasRoomForTactic ? chosen.find((task) => isDueNewTactic(plan, task)) : undefined;
  const tasks = stuck ? [stuck] : chosen;
  const changeTactic = mention(plan, tasks, stuck !== undefined);

  const ahead = tasksAhead(plan, checkIn, [...reminders, ...tasks]);
  const calendar = slot === 'plan' ? calendarDay(plan.profile, date, plan.now) : null;
  const facts = { slot, date, pace, reminders, tasks, changeTactic, ahead, isRecap, calendar };
  plan.texts.push({
    text: { kind: 'checkin', ...facts, openCount: plan.tasks.length },
    envelope: {
      ...envelopeFor(checkIn),
      // With a reminder on board, it must get through whatever a reminder would.
      ...(reminders.length > 0 && { purpose: 'reminder' }),
      ...(calendar?.events[0] && { quotesOutsideText: true }),
    },
  });
}

function envelopeFor({ date, slot, at }: ScheduledCheckIn): Envelope {
  return { kind: 'checkin', purpose: 'nudge', dueAt: at, onceKey: `checkin:${date}:${slot}` };
}
