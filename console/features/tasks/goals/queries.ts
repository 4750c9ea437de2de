import type { UseQueryResult } from '@tanstack/react-query';
import { goalsApi, type GoalsOverview } from '../../../../common/contracts/goals.js';
import { useApiQuery } from '../../../../common/web/use-api-query.js';
import { PROFILE_REFRESH_MS } from '../../../shared/profile.js';

export function useGoals(): UseQueryResult<GoalsOverview> {
  return useApiQuery(['tasks', 'goals'], goalsApi.overview, {
    refetchInterval: PROFILE_REFRESH_MS,
  });
}
