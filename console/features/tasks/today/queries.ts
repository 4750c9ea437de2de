import type { UseQueryResult } from '@tanstack/react-query';
import { todayApi, type Today } from '../../../../common/contracts/today.js';
import { useApiQuery } from '../../../../common/web/use-api-query.js';
import { PROFILE_REFRESH_MS } from '../../../shared/profile.js';

export function useToday(): UseQueryResult<Today> {
  return useApiQuery(['today'], todayApi.get, { refetchInterval: PROFILE_REFRESH_MS });
}
