import { hasAccess } from '../../billing/access.js';
import type { Plan } from './plan.js';

/** Warns that a trial is ending, and says when access has ended. After an outage, only the later. */
export function planNotices(plan: Plan): void {
  const { accessUntil, planNoticeAt, planStatus, trialEndsAt } = plan.profile;
  if (!accessUntil) return;
  plan.wakeAt(accessUntil);
  plan.wakeAt(planNoticeAt);
  const isOver = !hasAccess(plan.profile, plan.now);
  if (isOver && (planStatus === 'trialing' || planStatus === 'past_due')) {
    plan.changeProfile({ planStatus: 'expired' });
  }

  // It waits here rather than in the outbox, so that someone who pays overnight is not told it.
  if (!planNoticeAt || planNoticeAt > plan.now) return;
  if (plan.readiness('notice', plan.now, { waitsOutMeetings: false }).is !== 'ready') return;

  const wasTrial = accessUntil.getTime() === trialEndsAt?.getTime();
  const about = isOver ? (wasTrial ? 'trial_ended' : 'plan_ended') : 'trial_ending';
  plan.changeProfile({ planNoticeAt: isOver ? null : accessUntil });
  plan.texts.push({
    text: { kind: 'plan_notice', about, accessUntil },
    envelope: {
      kind: 'notice',
      purpose: 'notice',
      onceKey: `${about}:${accessUntil.toISOString()}`,
    },
  });
}
