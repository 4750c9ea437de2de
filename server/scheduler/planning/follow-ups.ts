import type { MessageReason } from '../../../common/contracts/conversations.js';
import type { Envelope } from '../../conversations/outbox.js';
import type { Purpose } from '../../conversations/send-gate.js';
import { FURTHER_FOLLOW_UPS_A_DAY } from '../../modes/modes.js';
import { dateIn, elapsed, HOUR } from '../../platform/local-time.js';
import { quietUntil } from '../../profiles/daily-schedule.js';
import { isDose } from '../../tasks/doses.js';
import { TEXT_SPACING } from '../../tasks/schedule.js';
import type { FollowUpStep, Task } from '../../tasks/task.entity.js';
import {
  byUrgency,
  isChased,
  nextFollowUp,
  nextNag,
  NO_FOLLOW_UP,
} from '../../tasks/transitions.js';
import {
  isRequested,
  isUnanswered,
  ownReadinessOfMany,
  sparePlaces,
  spendPlace,
} from './attention.js';
import type { CheckInState } from './check-ins.js';
import { mention } from './mentions.js';
import { paceAt } from './pace.js';
import type { Plan, Readiness } from './plan.js';

type Chased = Task & { followUpAt: Date; followUpStep: FollowUpStep };

/** The most pressing first. */
const STEPS: FollowUpStep[] = ['check_back', 'keep_on', 'first', 'after_appointment', 'further'];
/** A further follow-up this close to a check-in, either side, rides in it. */
const RIDING_DISTANCE = HOUR;
/** Six nags further apart than this could run on through the night. */
const LONGEST_GAP_IN_QUIET_MINUTES = 30;

/** Sends the follow-ups that the user asked for, one text a step. */
export function planRequestedFollowUps(plan: Plan): void {
  const requested = dueNow(plan).filter((task) => plan.ofTask(isRequested, task));
  if (requested.length === 0) return;
  for (const task of requested) {
    const isSlowNag = (task.nagMinutes ?? 0) > LONGEST_GAP_IN_QUIET_MINUTES;
    const until =
      task.followUpStep === 'keep_on' && isSlowNag && quietUntil(plan.profile, plan.now);
    if (until) plan.changeTask(task, { followUpAt: until });
  }
  for (const step of STEPS) {
    const ready = dueNow(plan).filter((task) => {
      if (task.followUpStep !== step || !isRequested(task)) return false;
      // They named the minutes in that very conversation.
      const waitsOutTalk = step !== 'check_back' && !task.nagMinutes;
      return goesNow(
        plan,
        task,
        plan.readiness('first_follow_up', task.followUpAt, { waitsOutTalk }),
      );
    });
    if (ready.length === 0) continue;
    const sharing = step === 'first' && plan.profile.textLevel !== 'fewest' ? nearlyDue(plan) : [];
    send(plan, [...ready, ...sharing.filter((task) => task.followUpStep === 'first')]);
  }
}

/** The tasks whose follow-up rides in the check-in that goes now. */
export function takeRiders(plan: Plan): Task[] {
  const riders = ownFollowUps(plan).filter((task) => {
    const wait = elapsed(plan.now, task.followUpAt);
    if (task.followUpStep === 'first') return wait < TEXT_SPACING;
    return (
      task.followUpStep === 'further' && wait <= RIDING_DISTANCE && !hasRunItsCourse(plan, task)
    );
  });
  if (riders.some(isFurther)) useAllowance(plan);
  return riders.map((task) =>
    plan.changeTask(task, nextFollowUp(task, plan.profile.timezone, plan.now)),
  );
}

/** Sends our own follow-ups that are due, in one text, if the budget has room. */
export function planOwnFollowUps(plan: Plan, checkIn: CheckInState): void {
  const readinessOf = ownReadinessOfMany(plan);
  let firsts: number | undefined;
  const whyNot = (task: Task): MessageReason | null =>
    whyOverBudget(plan, task, () => (firsts ??= firstsToCome(plan)));
  const ready = dueNow(plan).filter((task) => {
    if (plan.ofTask(isRequested, task)) return false;
    if (!isChased(task) || hasRunItsCourse(plan, task)) {
      plan.changeTask(task, NO_FOLLOW_UP);
      return false;
    }
    if (hasRideComing(plan, task, checkIn)) return false;
    const readiness = readinessOf(purposeOf(task), task.followUpAt);
    const reason = readiness.is === 'ready' && whyNot(task);
    return goesNow(plan, task, reason ? { is: 'skipped', reason } : readiness);
  });
  if (ready.length === 0) return;

  const isQuiet = quietUntil(plan.profile, plan.now) !== null;
  const going = new Set(ready);
  const sharing = nearlyDue(plan).filter(
    (task) =>
      !going.has(task) &&
      (!isFurther(task) || (!isQuiet && !whyNot(task) && !hasRunItsCourse(plan, task))),
  );
  const tasks = [...ready, ...sharing];
  if (tasks.some(isFurther)) useAllowance(plan);
  send(plan, tasks);
  spendPlace(plan);
  // Whatever was left waiting now waits on this text too.
  planOwnFollowUps(plan, checkIn);
}

function chased({ tasks }: Plan): Chased[] {
  return tasks.filter((task): task is Chased => task.followUpStep !== null);
}

function dueNow(plan: Plan): Chased[] {
  return chased(plan).filter(({ followUpAt }) => followUpAt.getTime() <= plan.now.getTime());
}

function ownFollowUps(plan: Plan): Chased[] {
  return chased(plan).filter((task) => !plan.ofTask(isRequested, task) && isChased(task));
}

/** They would have to wait for a text that goes now, so they share it. An appointment must be over first. */
function nearlyDue(plan: Plan): Chased[] {
  return ownFollowUps(plan).filter(
    ({ followUpAt, followUpStep }) =>
      followUpStep !== 'after_appointment' && elapsed(plan.now, followUpAt) < TEXT_SPACING,
  );
}

function isFurther({ followUpStep }: Task): boolean {
  return followUpStep === 'further' || followUpStep === 'after_appointment';
}

function purposeOf(task: Task): Purpose {
  return isFurther(task) ? 'nudge' : 'first_follow_up';
}

function hasRideComing(plan: Plan, task: Chased, { isWaiting, next }: CheckInState): boolean {
  if (isWaiting || !next) return isWaiting;
  const isNear = elapsed(task.followUpAt, next.at) <= RIDING_DISTANCE;
  return (task.followUpStep === 'further' && isNear) || elapsed(plan.now, next.at) < TEXT_SPACING;
}

/** Past these limits the chase ends, and the task takes its turn in check-ins instead. */
function hasRunItsCourse(plan: Plan, task: Task): boolean {
  if (!isFurther(task)) return false;
  // Repeats and imports would otherwise chase someone who has gone quiet all day, every day.
  if ((task.repeat || task.source) && paceAt(plan.profile, plan.now) !== 'usual') return true;
  return allowanceUsed(plan) >= FURTHER_FOLLOW_UPS_A_DAY[plan.profile.mode];
}

function whyOverBudget(plan: Plan, task: Task, firsts: () => number): MessageReason | null {
  const { textLevel } = plan.profile;
  if (textLevel === 'fewest' || (textLevel === 'fewer' && isFurther(task))) return 'fewer_texts';
  if (isUnanswered(plan)) return 'unanswered';
  return sparePlaces(plan) > (isFurther(task) ? firsts() : 0) ? null : 'over_budget';
}

/** A first follow-up is more pressing than a further one, so today's are kept a place. */
function firstsToCome({ tasks, today, profile }: Plan): number {
  const times = tasks
    .filter((task) => isChased(task) && !isDose(task))
    .map(({ remindAt, followUpStep, remindedAt }) =>
      followUpStep === 'first' ? remindedAt : remindAt,
    )
    .filter((at) => at && dateIn(at, profile.timezone) === today);
  return new Set(times.map(Number)).size;
}

function allowanceUsed({ profile: { furtherFollowUps }, today }: Plan): number {
  return furtherFollowUps?.date === today ? furtherFollowUps.count : 0;
}

function useAllowance(plan: Plan): void {
  plan.changeProfile({ furtherFollowUps: { date: plan.today, count: allowanceUsed(plan) + 1 } });
}

function goesNow(plan: Plan, task: Chased, readiness: Readiness): boolean {
  if (readiness.is === 'skipped') {
    plan.skip(readiness.reason, envelopeFor(task));
    plan.changeTask(task, { ...NO_FOLLOW_UP, keepOnLeft: 0 });
  }
  return readiness.is === 'ready';
}

function send(plan: Plan, due: Chased[]): void {
  const rank = ({ followUpStep }: Chased): number => STEPS.indexOf(followUpStep);
  const tasks = due.toSorted(
    (first, second) => rank(first) - rank(second) || byUrgency(first, second),
  );
  const [lead] = tasks;
  if (!lead) return;
  const step = lead.followUpStep;
  const changeTactic = mention(plan, tasks, step === 'further' && tasks.length === 1);
  // The sender judges lateness by this, so it is the freshest of those that are due.
  const latest = due
    .filter(({ followUpAt }) => followUpAt <= plan.now)
    .reduce((last, task) => (task.followUpAt > last.followUpAt ? task : last));
  plan.texts.push({
    text: { kind: 'followup', step, tasks, changeTactic },
    envelope: { ...envelopeFor(lead), dueAt: latest.followUpAt },
  });

  for (const task of tasks) {
    const keepOnLeft = step === 'keep_on' ? task.keepOnLeft - 1 : task.keepOnLeft;
    const next =
      keepOnLeft > 0 && !task.remindAt
        ? nextNag(task, plan.now)
        : nextFollowUp({ ...task, mentionedAt: plan.now }, plan.profile.timezone, plan.now);
    plan.changeTask(task, { keepOnLeft, ...next });
  }
}

function envelopeFor(task: Chased): Envelope {
  return { kind: 'followup', purpose: purposeOf(task), dueAt: task.followUpAt };
}
