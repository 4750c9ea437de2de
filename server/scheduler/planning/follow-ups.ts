import type { Envelope } from '../../conversations/outbox.js';
import type { Purpose } from '../../conversations/send-gate.js';
import { FURTHER_FOLLOW_UPS_A_DAY } from '../../modes/modes.js';
import { elapsed, HOUR } from '../../platform/local-time.js';
import type { FollowUpStep, Task } from '../../tasks/task.entity.js';
import { followUp, nextFollowUp, NO_FOLLOW_UP } from '../../tasks/transitions.js';
import type { CheckInState } from './check-ins.js';
import { mention } from './mentions.js';
import { paceAt } from './pace.js';
import type { Plan } from './plan.js';

type Chased = Task & { followUpAt: Date; followUpStep: FollowUpStep };

/** In the order they go when several fall due together. */
const PURPOSES: [FollowUpStep, Purpose][] = [
  ['check_back', 'first_follow_up'],
  ['keep_on', 'first_follow_up'],
  ['first', 'first_follow_up'],
  ['after_appointment', 'nudge'],
  ['further', 'nudge'],
];

/** A further follow-up this close to a check-in, either side, rides in it. */
const RIDING_DISTANCE = HOUR;

/** Sends the follow-ups that are due, one text a step. Returns the tasks that ride in the check-in. */
export function planFollowUps(plan: Plan, checkIn: CheckInState): Task[] {
  const riding = checkIn.ready ? takeRiders(plan) : [];

  for (const [step, purpose] of PURPOSES) {
    const due = chasedTasks(plan, step).filter(({ followUpAt }) => followUpAt <= plan.now);
    const ready: Chased[] = [];
    for (const task of due) {
      if (!isWelcome(plan, task, purpose)) plan.changeTask(task, NO_FOLLOW_UP);
      else if (step === 'further' && hasRideComing(task, checkIn)) continue;
      else if (isReady(plan, task, purpose)) ready.push(task);
    }
    if (ready.length > 0) send(plan, ready, step, purpose);
  }
  return riding;
}

function chasedTasks(plan: Plan, step: FollowUpStep): Chased[] {
  return plan.tasks.filter((task): task is Chased => task.followUpStep === step);
}

function takeRiders(plan: Plan): Task[] {
  const riders = chasedTasks(plan, 'further').filter(
    (task) =>
      elapsed(plan.now, task.followUpAt) <= RIDING_DISTANCE && isWelcome(plan, task, 'nudge'),
  );
  if (riders.length > 0) useAllowance(plan);
  return riders.map((task) => plan.changeTask(task, followUp('further', plan.now)));
}

function hasRideComing(task: Chased, { isWaiting, next }: CheckInState): boolean {
  return isWaiting || (next !== null && elapsed(task.followUpAt, next.at) <= RIDING_DISTANCE);
}

/** Past these limits the chase ends, and the task takes its turn in check-ins instead. */
function isWelcome(plan: Plan, task: Task, purpose: Purpose): boolean {
  if (purpose !== 'nudge') return true;
  // Repeats and imports would otherwise chase someone who has gone quiet all day, every day.
  if ((task.repeat || task.source) && paceAt(plan.profile, plan.now) !== 'usual') return false;
  return allowanceUsed(plan) < FURTHER_FOLLOW_UPS_A_DAY[plan.profile.mode];
}

function allowanceUsed({ profile: { furtherFollowUps }, today }: Plan): number {
  return furtherFollowUps?.date === today ? furtherFollowUps.count : 0;
}

function useAllowance(plan: Plan): void {
  plan.changeProfile({ furtherFollowUps: { date: plan.today, count: allowanceUsed(plan) + 1 } });
}

function isReady(plan: Plan, task: Chased, purpose: Purpose): boolean {
  const readiness = plan.readiness(purpose, task.followUpAt);
  if (readiness.is === 'skipped') {
    plan.skipped.push({ reason: readiness.reason, envelope: envelopeFor(task, purpose) });
    plan.changeTask(task, { ...NO_FOLLOW_UP, keepOnLeft: 0 });
  }
  return readiness.is === 'ready';
}

function send(plan: Plan, tasks: Chased[], step: FollowUpStep, purpose: Purpose): void {
  const changeTactic = mention(plan, tasks, step === 'further' && tasks.length === 1);
  const latest = tasks.reduce((last, task) => (task.followUpAt > last.followUpAt ? task : last));
  plan.texts.push({
    text: { kind: 'followup', step, tasks, changeTactic },
    envelope: envelopeFor(latest, purpose),
  });
  if (purpose === 'nudge') useAllowance(plan);

  for (const task of tasks) {
    const keepOnLeft = step === 'keep_on' ? task.keepOnLeft - 1 : task.keepOnLeft;
    const next =
      keepOnLeft > 0 && !task.remindAt
        ? followUp('keep_on', plan.now)
        : nextFollowUp({ ...task, mentionedAt: plan.now }, plan.profile.timezone, plan.now);
    plan.changeTask(task, { keepOnLeft, ...next });
  }
}

function envelopeFor({ followUpAt }: Chased, purpose: Purpose): Envelope {
  return { kind: 'followup', purpose, dueAt: followUpAt };
}
