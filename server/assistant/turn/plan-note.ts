import { remindersEnd } from '../../billing/access.js';
import type { Speaker } from '../../language/wording/speaker.js';
import { formatMoment } from '../../language/wording/times.js';
import { later } from '../../platform/local-time.js';
import { isReminderStopped } from '../../scheduler/wording/plan-limits.js';
import { tasksOf, type ReplyPart } from '../commands/reply-part.js';

/** The line that ends a reply when the gate will stop something that it speaks of. */
export function planNote(parts: readonly ReplyPart[], speaker: Speaker): ReplyPart[] {
  const { accessUntil, now, payLink } = speaker;
  if (!accessUntil || parts.some(({ isSensitive }) => isSensitive)) return [];
  const isStopped = ({ impliesTexts: at }: ReplyPart): boolean =>
    at !== undefined && accessUntil <= (at === true ? now : later(at, now));
  const isAffected =
    parts.some(isStopped) || tasksOf(parts).some((task) => isReminderStopped(task, speaker));
  return isAffected ? [{ says: `${limitsFrom(accessUntil, speaker)} Subscribe: ${payLink}` }] : [];
}

function limitsFrom(accessUntil: Date, { zone, now }: Speaker): string {
  const end = remindersEnd(accessUntil);
  if (end <= now) return "Without a plan I can't remind you, follow up or check in.";
  const nudges = accessUntil > now ? `stop ${formatMoment(accessUntil, zone, now)}` : 'are off';
  return `Without a plan, follow-ups and check-ins ${nudges}, and reminders stop ${formatMoment(end, zone, now)}.`;
}
