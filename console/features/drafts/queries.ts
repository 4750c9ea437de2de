import { useMutation, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import { toast } from 'sonner';
import { draftsApi, type ContactView, type DraftView } from '../../../common/contracts/drafts.js';
import { call } from '../../../common/web/api.js';
import { queryClient } from '../../../common/web/query-client.js';
import { useApiQuery } from '../../../common/web/use-api-query.js';

const KEY = 'drafts';

function refresh(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [KEY] });
}

export function useDrafts(): UseQueryResult<{ items: DraftView[] }> {
  return useApiQuery([KEY, 'list'], draftsApi.list);
}

export function useDraft(id: string): UseQueryResult<DraftView> {
  return useApiQuery([KEY, 'one', id], draftsApi.get, { input: { id } });
}

/** Sending names the revision on the screen, so that a later one cannot go in its place. */
export function useDecision({
  id,
  revision,
}: DraftView): UseMutationResult<DraftView, Error, 'send' | 'discard'> {
  return useMutation({
    mutationFn: (decision) =>
      decision === 'send'
        ? call(draftsApi.send, { id, revision })
        : call(draftsApi.discard, { id }),
    onSettled: refresh,
  });
}

export function useContacts(): UseQueryResult<{ items: ContactView[] }> {
  return useApiQuery([KEY, 'contacts'], draftsApi.contacts);
}

export function useForgetContact(): UseMutationResult<unknown, Error, ContactView> {
  return useMutation({
    mutationFn: ({ id }) => call(draftsApi.forgetContact, { id }),
    onSuccess: () => void toast.success('Forgotten'),
    onSettled: refresh,
  });
}
