import { QueryClient } from '@tanstack/react-query';
import { RequestError } from './api.js';

const MAX_RETRIES = 2;
const FIRST_RETRY_MS = 250;

function isPassing(error: Error): boolean {
  return error instanceof RequestError && (error.status === 0 || error.status >= 500);
}

// Offline, a request fails and says so. By default it would wait without a word.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => failures < MAX_RETRIES && isPassing(error),
      retryDelay: (failures) => FIRST_RETRY_MS * 2 ** failures,
    },
    mutations: { networkMode: 'always' },
  },
});
