import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { conversationsApi } from '../../../common/contracts/conversations.js';
import type { OutputOf } from '../../../common/contracts/endpoint.js';
import type { ProfileView } from '../../../common/contracts/profile.js';
import { settingsApi } from '../../../common/contracts/settings.js';
import { call } from '../../../common/web/api.js';
import { queryClient } from '../../../common/web/query-client.js';
import { PROFILE_REFRESH_MS, storeProfile } from '../../shared/profile.js';
import { toastFailure } from '../../shared/toast-failure.js';

type Upcoming = OutputOf<typeof conversationsApi.upcoming>;
export type UpcomingText = Upcoming['items'][number];

const upcomingKey = ['upcoming'] as const;

// It looks at a window of time, which moves on even when nothing changes.
export function useUpcoming(): UseQueryResult<Upcoming> {
  return useQuery({
    queryKey: upcomingKey,
    queryFn: ({ signal }) => call(conversationsApi.upcoming, {}, { signal }),
    refetchInterval: PROFILE_REFRESH_MS,
  });
}

export function useSetPaused(): UseMutationResult<ProfileView, Error, boolean> {
  return useMutation({
    mutationFn: (paused) => call(settingsApi.pause, { paused }),
    onSuccess: (profile) => {
      storeProfile(profile);
      void queryClient.invalidateQueries({ queryKey: upcomingKey });
    },
    onError: (error, paused) =>
      toastFailure(paused ? 'Failed to pause' : 'Failed to resume', error),
  });
}
