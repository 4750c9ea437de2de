import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { use } from 'react';
import { useNavigate } from 'react-router';
import { toast } from 'sonner';
import { timezoneSchema } from '../../../common/contracts/local-time.js';
import { onboardingApi } from '../../../common/contracts/onboarding.js';
import { DEFAULT_TIMEZONE, type Answers } from '../../../common/contracts/profile.js';
import { call, hasCode } from '../../../common/web/api.js';
import { BROWSER_ZONE } from '../../../common/web/time.js';
import { refreshProfile, storeProfile } from '../../shared/profile.js';
import { toastFailure } from '../../shared/toast-failure.js';
import { CurrentStep } from './current-step.js';
import { pathOf, STEPS } from './steps.js';

function browserZone(): string {
  return timezoneSchema.catch(DEFAULT_TIMEZONE).parse(BROWSER_ZONE);
}

/**
 * Saves a step's answer and moves on. After the last step it finishes sign-up, and the gate leads
 * to the dashboard. `beforeSaving` is for anything else that must be stored with the answer.
 */
export function useAnswer(
  beforeSaving?: () => Promise<unknown>,
): UseMutationResult<void, Error, Answers> {
  const navigate = useNavigate();
  const next = STEPS[STEPS.indexOf(use(CurrentStep)) + 1];
  return useMutation({
    // On a phone, a toast from an earlier screen would cover the next one's button.
    onMutate: () => void toast.dismiss(),
    mutationFn: async (answers: Answers) => {
      await beforeSaving?.();
      storeProfile(await call(onboardingApi.answer, { ...answers, timezone: browserZone() }));
      if (next) await navigate(pathOf(next));
      else storeProfile(await call(onboardingApi.finish));
    },
    onError: (error) => {
      // Another tab finished first, and the fresh profile moves this one on.
      if (hasCode(error, 'already_onboarded')) refreshProfile();
      else toastFailure('Error', error);
    },
  });
}
