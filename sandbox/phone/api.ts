import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
} from '@tanstack/react-query';
import { useState } from 'react';
import type { Tool } from '../../common/contracts/integrations.js';
import type { Mode, Tone } from '../../common/contracts/preferences.js';
import { hasCode, request, withJson } from '../../common/web/api.js';
import type { PhoneScreen, SandboxState, SkipResult } from '../control/control-api.js';
import type { ToolsScreen } from '../control/tool-views-api.js';

const POLL_MS = 1000;

interface NewUser {
  name: string;
  phone: string;
  timezone: string;
  goal: string;
  mode: Mode;
  tone: Tone;
  plan: 'active' | 'trial';
}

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
function useCommand<Input, Answer>(
  run: (input: Input) => Promise<Answer>,
): UseMutationResult<Answer, Error, Input> {
  const client = useQueryClient();
  return useMutation({
    scope: { id: 'sandbox' },
    mutationFn: run,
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

export function useConnectTool(phone: string): UseMutationResult<unknown, Error, Tool> {
  return useCommand((tool: Tool) => control('tools', { phone, tool }));
}

export function useAddSyncedTask(
  phone: string,
  tool: Tool,
): UseMutationResult<unknown, Error, object> {
  return useCommand((task: object) => control('outside-tasks', { phone, tool, tasks: [task] }));
}

export function useCreateUser(): UseMutationResult<unknown, Error, NewUser> {
  return useCommand((user: NewUser) => control('users', user));
}

export function useSendText(from: string): UseMutationResult<unknown, Error, string> {
  return useCommand((body: string) => control('texts', { from, body }));
}

export function useMoveClock(): UseMutationResult<unknown, Error, Date> {
  return useCommand((to: Date) => control('clock', { to }));
}

export function useSkipToNextText(): UseMutationResult<SkipResult, Error, string> {
  return useCommand((phone: string) => control<SkipResult>('clock/next', { phone }));
}
