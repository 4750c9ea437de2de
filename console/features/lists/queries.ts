import { useMutation, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import { toast } from 'sonner';
import type { InputOf } from '../../../common/contracts/endpoint.js';
import { listsApi, type NamedList } from '../../../common/contracts/lists.js';
import { call } from '../../../common/web/api.js';
import { queryClient } from '../../../common/web/query-client.js';
import { useApiQuery } from '../../../common/web/use-api-query.js';
import { toastFailure } from '../../shared/toast-failure.js';
import { toastWithUndo } from '../../shared/undo-toast.js';

type NewItem = InputOf<typeof listsApi.addItem>;

// A change to a list is announced as one to tasks.
const queryKey = ['tasks', 'lists'];
const refresh = (): Promise<void> => queryClient.invalidateQueries({ queryKey });

export function useLists(): UseQueryResult<NamedList[]> {
  return useApiQuery(queryKey, listsApi.list, { select: ({ items }) => items });
}

async function addItem(item: NewItem): Promise<void> {
  const { list, wasAdded } = await call(listsApi.addItem, item);
  if (!wasAdded) toast(`Already on ${list}: ${item.text}`);
  await refresh();
}

export function useAddItem(): UseMutationResult<void, Error, NewItem> {
  return useMutation({ mutationFn: addItem });
}

export function useTickOff(
  list: string,
  { id, text }: NamedList['items'][number],
): UseMutationResult<unknown, Error, void> {
  const putBack = (): void =>
    void addItem({ list, text }).catch((error: unknown) =>
      toastFailure("That couldn't be undone", error),
    );
  return useMutation({
    mutationFn: () => call(listsApi.removeItem, { id }),
    onSuccess: () => {
      toastWithUndo(`Ticked off: ${text}`, '', putBack);
      return refresh();
    },
    onError: (error) => toastFailure("That didn't save", error),
  });
}
