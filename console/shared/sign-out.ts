import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { toast } from 'sonner';
import { profileApi } from '../../common/contracts/profile.js';
import { call } from '../../common/web/api.js';
import { queryClient } from '../../common/web/query-client.js';
import { siteQuery } from '../../common/web/site.js';

/** The gate then leads to the landing page, and forgets the user's data. */
export function noteSignedOut(): void {
  queryClient.setQueryData(siteQuery.queryKey, (site) => site && { ...site, signedIn: false });
}

export function useSignOut(): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call(profileApi.signOut),
    onSuccess: () => {
      noteSignedOut();
      toast.success('Logged out', { description: 'You have been logged out successfully' });
    },
    onError: () => toast.error('Error', { description: 'Failed to log out. Please try again.' }),
  });
}
