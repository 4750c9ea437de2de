import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
} from '@tanstack/react-query';
import { useState } from 'react';
import { hasCode, request, withJson } from '../../common/web/api.js';
import type { PhoneScreen, SandboxState } from '../control/control-api.js';
import type { ToolsScreen } from '../control/tool-views-api.js';

const POLL_MS = 1000;

interface Polled<Data> {
  data: Data | undefined;
  error: Error | null;
}

async function control<Answer>(path: string, body?: object): Promise<Answer> {
  try {
    return await request(`/sandbox/api/${path}`, body && withJson('POST', body));
  } catch (error) {
    if (!hasCode(error, 'network')) throw error;
    throw new Error('The sandbox is not answering. Is it still running?', { cause: error });
  }
}

function usePolled<Data>(path: string): Polled<Data> {
  const { data, error, isSuccess } = useQuery({
    queryKey: [path],
    queryFn: () => control<Data>(path),
    refetchInterval: POLL_MS,
    // The next poll is the retry.
    retry: false,
  });
  // A query with no data forgets its error during each new attempt, which would make it blink.
  const [lastError, setLastError] = useState(error);
  if (error && error !== lastError) setLastError(error);
  return { data, error: isSuccess ? null : lastError };
}

/** Commands run one after another, and each stays pending until the page shows what it did. */
export function useCommand<Input extends object, Answer = unknown>(
  path: string,
): UseMutationResult<Answer, Error, Input> {
  const client = useQueryClient();
  return useMutation({
    scope: { id: 'sandbox' },
    mutationFn: (input: Input) => control<Answer>(path, input),
    onSuccess: () => client.invalidateQueries(),
  });
}

export function useSandboxState(): Polled<SandboxState> {
  return usePolled('state');
}

export function usePhoneScreen(number: string): Polled<PhoneScreen> {
  return usePolled(`phone?number=${encodeURIComponent(number)}`);
}

export function useToolsScreen(number: string): Polled<ToolsScreen> {
  return usePolled(`tools?phone=${encodeURIComponent(number)}`);
}
