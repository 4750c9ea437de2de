import { CreditCard } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Badge } from '../../ui/badge.js';
import { ButtonLink } from '../../ui/button-link.js';
import { usePlan } from './queries.js';

const TAB = '/dashboard?tab=subscription';

/** Leads to the subscription tab, which also explains a plan that failed to load. */
export function PlanLabel(): ReactNode {
  const { data: plan, isPending } = usePlan();
  if (isPending) return null;
  return (
    <Link to={TAB} className="flex min-h-10 items-center rounded-control">
      <Badge tone={plan?.tone ?? 'neutral'}>{plan?.label ?? 'View your plan'}</Badge>
    </Link>
  );
}

/** A phone's header has no room for it. There, the label and the banner lead to the same place. */
export function UpgradeLink(): ReactNode {
  if (!usePlan().data?.canCheckout) return null;
  return (
    <ButtonLink to={TAB} variant="soft" size="sm" className="max-sm:hidden">
      Upgrade Plan
    </ButtonLink>
  );
}

export function PlanBanner(): ReactNode {
  const warning = usePlan().data?.warning;
  if (!warning) return null;
  return (
    <div role="status" className="mb-6 flex gap-3 rounded-2xl bg-warning-soft px-4 py-3 text-sm">
      <CreditCard aria-hidden className="mt-0.5 size-4 shrink-0 text-warning" />
      <p>
        {warning}{' '}
        <Link to={TAB} className="link">
          See your plan
        </Link>
      </p>
    </div>
  );
}
