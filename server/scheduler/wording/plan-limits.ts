import { getsReminder, hasAccess, remindersEnd } from '../../billing/access.js';
import type { Worded } from '../../conversations/pending-question.js';
import type { Task } from '../../tasks/task.entity.js';
import type { PlannedNotice, PlannedReminder } from '../planning/planned-text.js';
import type { Outcome, Remark } from '../../assistant/outcome.js';
import { paragraph } from '../../language/wording/phrasing.js';
import type { Speaker } from '../../language/wording/speaker.js';
import { formatMoment } from '../../language/wording/times.js';

/** What we say about the texts that stop without a plan. Each ends with the link that restores them. */

/** The replies in which someone would take it that we will text them first. */
const IMPLY_TEXTS: readonly (Outcome['type'] | Remark)[] = [
  'added',
  'moved',
  'deferred',
  'started',
  'picked',
  'keeping_on',
  'next',
  'ask_time',
  'ask_title',
  'paused',
  'resumed',
  'mode_set',
  'check_ins_set',
  'quiet_hours_set',
  'days_off_set',
  'timezone_set',
  'greeting',
  'about',
  'opted_in',
  'not_understood',
];

/** These are no place to ask for money. */
const STAND_ALONE: readonly (Outcome['type'] | Remark)[] = [
  'crisis',
  'help',
  'opted_out',
  'cancel_subscription',
];

export function isReminderStopped({ remindAt }: Task, speaker: Speaker): boolean {
  return remindAt !== null && !getsReminder(speaker, remindAt);
}

export function isFollowUpStopped({ followUpAt, remindAt }: Task, speaker: Speaker): boolean {
  return !hasAccess(speaker, followUpAt ?? remindAt ?? speaker.now);
}

export function wordPlanNotice({ about, accessUntil }: PlannedNotice, speaker: Speaker): Worded {
  const { product, zone, now, payLink } = speaker;
  const end = remindersEnd(accessUntil);
  const reminders =
    end > now ? `Reminders stop ${formatMoment(end, zone, now)}.` : 'So have reminders.';
  const body =
    about === 'trial_ending'
      ? paragraph(
          `Your ${product.name} trial ends ${formatMoment(accessUntil, zone, now)}.`,
          'Check-ins and follow-ups stop then, and reminders a week later.',
          `To keep them, subscribe: ${payLink}`,
        )
      : paragraph(
          `Your ${product.name} ${about === 'trial_ended' ? 'trial' : 'plan'} has ended, so check-ins and follow-ups have stopped.`,
          reminders,
          `Your list is safe. To carry on: ${payLink}`,
        );
  return { body, prompt: null };
}

export function lastReminderNote(
  { tasks, endsSeries }: PlannedReminder,
  speaker: Speaker,
): string | false {
  const note = tasks.length === 1 ? 'This is the last one' : 'Repeats are ending';
  return Boolean(endsSeries) && `${note} without a plan: ${speaker.payLink}`;
}

/** The line that ends a reply when the gate will stop something that it speaks of. */
export function planNote(outcomes: readonly Outcome[], speaker: Speaker): string | null {
  const { accessUntil, now, payLink } = speaker;
  const names = outcomes.map((each) => (each.type === 'remark' ? each.remark : each.type));
  if (!accessUntil || names.some((name) => STAND_ALONE.includes(name))) return null;

  const isAffected =
    outcomes.flatMap(tasksIn).some((task) => isReminderStopped(task, speaker)) ||
    outcomes.some((each) => each.type === 'keeping_on' && isFollowUpStopped(each.task, speaker)) ||
    (accessUntil <= now && names.some((name) => IMPLY_TEXTS.includes(name)));
  if (!isAffected) return null;

  return `${limitsFrom(accessUntil, speaker)} Subscribe: ${payLink}`;
}

function limitsFrom(accessUntil: Date, { zone, now }: Speaker): string {
  const end = remindersEnd(accessUntil);
  if (end <= now) return "Without a plan I can't remind you, follow up or check in.";
  const nudges = accessUntil > now ? `stop ${formatMoment(accessUntil, zone, now)}` : 'are off';
  return `Without a plan, follow-ups and check-ins ${nudges}, and reminders stop ${formatMoment(end, zone, now)}.`;
}

function tasksIn(outcome: Outcome): Task[] {
  if (outcome.type === 'undone') return outcome.restored;
  if ('tasks' in outcome) return outcome.type === 'dropped' ? [] : outcome.tasks;
  return 'task' in outcome && outcome.task ? [outcome.task] : [];
}
