import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useRef } from 'react';
import { toast } from 'sonner';
import { conversationsApi, type MessageView } from '../../../common/contracts/conversations.js';
import { call } from '../../../common/web/api.js';
import { queryClient } from '../../../common/web/query-client.js';
import { useLiveEvent } from '../../shared/live.js';
import { joinRuns, readAgain, withMessage, type Thread } from './thread.js';

export const LOAD_FAILURE = 'Failed to load messages';

const CATCH_UP_PAGE_SIZE = 200;
const queryKey = ['conversation'];

function held(): Thread | undefined {
  return queryClient.getQueryData<Thread>(queryKey);
}

function update(change: (thread: Thread) => Thread): void {
  queryClient.setQueryData<Thread>(queryKey, (thread) => thread && change(thread));
}

async function readThread(signal: AbortSignal): Promise<Thread> {
  const before = held();
  if (!before) return call(conversationsApi.list, {}, { signal });
  const fresh = await readAgain(before, (cursor) =>
    call(conversationsApi.list, { before: cursor, limit: CATCH_UP_PAGE_SIZE }, { signal }),
  );
  // An earlier page may have been loaded meanwhile.
  return joinRuns(held() ?? before, fresh);
}

export function reportLoadFailure(): void {
  toast.error('Error', { description: LOAD_FAILURE });
}

/** The conversation, kept live. Every reconnection reads it again. */
export function useThread(): UseQueryResult<Thread> {
  // These may be newer than the answer that is on its way, so they are laid over it.
  const heardWhileReading = useRef<MessageView[]>([]);

  useLiveEvent('message', (message) => {
    heardWhileReading.current.push(message);
    update((thread) => withMessage(thread, message));
  });
  // A first read that began before the socket opened is not restarted by an invalidation.
  useLiveEvent('connect', () => {
    if (!held()) void queryClient.resetQueries({ queryKey });
  });

  return useQuery({
    queryKey,
    queryFn: async ({ signal }) => {
      heardWhileReading.current = [];
      const thread = await readThread(signal);
      return heardWhileReading.current.reduce(withMessage, thread);
    },
    gcTime: 0,
  });
}

export function useEarlierMessages(): UseMutationResult<Thread, Error, void> {
  return useMutation({
    mutationFn: () => call(conversationsApi.list, { before: held()?.items[0]?.seq }),
    onSuccess: (page) => update((thread) => joinRuns(page, thread)),
    onError: reportLoadFailure,
  });
}

export function useSendMessage(): UseMutationResult<MessageView, Error, string> {
  // If only the answer was lost, the same id makes the second try store nothing more.
  const unconfirmed = useRef<{ id: string; body: string }>(null);
  return useMutation({
    mutationFn: (typed: string) => {
      const body = typed.trim();
      if (unconfirmed.current?.body !== body)
        unconfirmed.current = { id: crypto.randomUUID(), body };
      return call(conversationsApi.send, unconfirmed.current);
    },
    onSuccess: (message) => {
      unconfirmed.current = null;
      update((thread) => withMessage(thread, message));
    },
  });
}
