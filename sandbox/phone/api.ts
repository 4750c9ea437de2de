import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
} from '@tanstack/react-query';
import { useState } from 'react';
import type { Tool } from '../../common/contracts/integrations.js';
import type { Mode, Tone } from '../../common/contracts/preferences.js';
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

async function request<Answer>(path: string, body?: object): Promise<Answer> {
  const post = body && {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(`/sandbox/api/${path}`, post).catch(() => {
    throw new Error('The sandbox is not answering. Is it still running?');
  });
  if (response.ok) return (await response.json()) as Answer;

  const failure = (await response.json().catch(() => ({}))) as { error?: { message?: string } };
  throw new Error(failure.error?.message ?? `The sandbox answered with status ${response.status}.`);
}

function usePolled<Data>(path: string): Polled<Data> {
  const { data, error, isSuccess } = useQuery({
    queryKey: [path],
    queryFn: () => request<Data>(path),
    refetchInterval: POLL_MS,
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
  return useCommand((tool: Tool) => request('tools', { phone, tool }));
}

export function useAddOutsideTask(
  phone: string,
  tool: Tool,
): UseMutationResult<unknown, Error, object> {
  return useCommand((task: object) => request('outside-tasks', { phone, tool, tasks: [task] }));
}

export function useCreateUser(): UseMutationResult<unknown, Error, NewUser> {
  return useCommand((user: NewUser) => request('users', user));
}

export function useSendText(from: string): UseMutationResult<unknown, Error, string> {
  return useCommand((body: string) => request('texts', { from, body }));
}

export function useMoveClock(): UseMutationResult<unknown, Error, Date> {
  return useCommand((to: Date) => request('clock', { to }));
}

export function useSkipToNextText(): UseMutationResult<SkipResult, Error, string> {
  return useCommand((phone: string) => request<SkipResult>('clock/next', { phone }));
}
