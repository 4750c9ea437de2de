import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import type { ProfileView } from '../../common/contracts/profile.js';
import { request } from '../../common/web/api.js';
import { queryClient } from '../../common/web/query-client.js';

/** The profile carries the time, so it is never older than this. */
export const PROFILE_REFRESH_MS = 60_000;

const profileKey = ['profile'] as const;

export const profileQuery = queryOptions({
  queryKey: profileKey,
  queryFn: ({ signal }) => request<ProfileView>('/api/profile', { signal }),
  staleTime: PROFILE_REFRESH_MS,
  refetchOnWindowFocus: 'always',
});

/** The signed-in user. The gate has loaded them before any private page shows. */
export function useProfile(): ProfileView {
  return useSuspenseQuery(profileQuery).data;
}

/** Keeps the profile that a write returned. */
export function storeProfile(profile: ProfileView): void {
  // A read that began before the write would bring the old values back.
  void queryClient.cancelQueries({ queryKey: profileKey, exact: true });
  queryClient.setQueryData(profileKey, profile);
}

export function refreshProfile(): void {
  void queryClient.invalidateQueries({ queryKey: profileKey });
}
