import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { toast } from 'sonner';
import { draftsApi, type ContactView, type DraftView } from '../../../common/contracts/drafts.js';
import { call } from '../../../common/web/api.js';
import { queryClient } from '../../../common/web/query-client.js';

const KEY = 'drafts';

function refresh(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [KEY] });
}

export function useDrafts(): UseQueryResult<{ items: DraftView[] }> {
  return useQuery({
    queryKey: [KEY, 'list'],
    queryFn: ({ signal }) => call(draftsApi.list, {}, { signal }),
  });
}

export function useDraft(id: string): UseQueryResult<DraftView> {
  return useQuery({
    queryKey: [KEY, 'one', id],
    queryFn: ({ signal }) => call(draftsApi.get, { id }, { signal }),
  });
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
  return useQuery({
    queryKey: [KEY, 'contacts'],
    queryFn: ({ signal }) => call(draftsApi.contacts, {}, { signal }),
  });
}

export function useForgetContact(): UseMutationResult<unknown, Error, ContactView> {
  return useMutation({
    mutationFn: ({ id }) => call(draftsApi.forgetContact, { id }),
    onSuccess: () => void toast.success('Forgotten'),
    onSettled: refresh,
  });
}
