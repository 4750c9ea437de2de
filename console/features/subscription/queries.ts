import { useMutation, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router';
import { toast } from 'sonner';
import { billingApi, type SubscriptionView } from '../../../common/contracts/billing.js';
import { call } from '../../../common/web/api.js';
import { queryClient } from '../../../common/web/query-client.js';
import { useApiQuery } from '../../../common/web/use-api-query.js';
import { PROFILE_REFRESH_MS, useProfile } from '../../shared/profile.js';
import { describePlan, type PlanWords } from './plan.js';

const queryKey = ['subscription'];

export function usePlan(): UseQueryResult<SubscriptionView & PlanWords> {
  const profile = useProfile();
  return useApiQuery(queryKey, billingApi.subscription, {
    select: (subscription) => ({ ...subscription, ...describePlan(subscription, profile) }),
    // The end of a trial is not an event, but a matter of time.
    refetchInterval: PROFILE_REFRESH_MS,
  });
}

/** The user can be back before the webhook is, so the server is told to ask Stripe. */
export function useReturnFromStripe(): void {
  const [query, setQuery] = useSearchParams();
  const from = query.get('from');
  const { mutate: refresh, isIdle } = useMutation({
    mutationFn: () => call(billingApi.refresh),
    onSuccess: async (plan) => {
      await queryClient.invalidateQueries({ queryKey });
      if (from === 'checkout' && plan.status === 'active')
        toast.success("You're subscribed. Thank you!");
      else if (from === 'checkout') toast.info('Your payment is still being confirmed.');
      setQuery({ tab: 'subscription' }, { replace: true, preventScrollReset: true });
    },
  });
  useEffect(() => {
    if (from && isIdle) refresh();
  }, [from, isIdle, refresh]);
}
