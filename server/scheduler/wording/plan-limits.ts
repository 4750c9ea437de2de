import { getsReminder, hasAccess, remindersEnd } from '../../billing/access.js';
import type { Worded } from '../../conversations/pending-question.js';
import { joinWithAnd, paragraph } from '../../language/wording/phrasing.js';
import type { Speaker } from '../../language/wording/speaker.js';
import { formatMoment } from '../../language/wording/times.js';
import { isLastOccurrence } from '../../tasks/repeats.js';
import type { Task } from '../../tasks/task.entity.js';
import type { PlannedNotice, PlannedReminder } from '../planning/planned-text.js';

/** What we say about the texts that stop without a plan. Each ends with the link that restores them. */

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
  if (endsSeries) return `${note} without a plan: ${speaker.payLink}`;
  const numbered = tasks.filter(({ isAppointment }) => !isAppointment);
  const ending = numbered.flatMap((task, index) =>
    isLastOccurrence(task) ? String(index + 1) : [],
  );
  if (ending.length === 0) return false;
  if (tasks.length === 1) return `${note}.`;
  return `That's the last time for ${ending.length === tasks.length ? 'these' : `number ${joinWithAnd(ending)}`}.`;
}
