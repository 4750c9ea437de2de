import { useMutation, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import { toast } from 'sonner';
import type { OutputOf } from '../../../common/contracts/endpoint.js';
import { memoryApi } from '../../../common/contracts/memory.js';
import { call } from '../../../common/web/api.js';
import { queryClient } from '../../../common/web/query-client.js';
import { useApiQuery } from '../../../common/web/use-api-query.js';

type Memory = OutputOf<typeof memoryApi.get>;

/** A fact, or with no id the summary. */
export interface Remembered {
  id?: string;
  text: string;
}

const queryKey = ['memory'];

export function useMemory(): UseQueryResult<Memory> {
  return useApiQuery(queryKey, memoryApi.get);
}

export function useForget(): UseMutationResult<unknown, Error, Remembered> {
  return useMutation({
    mutationFn: ({ id }) =>
      id ? call(memoryApi.forgetFact, { id }) : call(memoryApi.forgetSummary),
    onSuccess: () => void toast.success('Forgotten'),
    onSettled: () => queryClient.invalidateQueries({ queryKey }),
  });
}
