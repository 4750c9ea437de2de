import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import type { OutputOf } from '../../../common/contracts/endpoint.js';
import { MAX_OPEN_TASKS, tasksApi, type TaskStatus } from '../../../common/contracts/tasks.js';
import { call } from '../../../common/web/api.js';
import { queryClient } from '../../../common/web/query-client.js';
import { joinPages, nextOffset } from '../../shared/pages.js';

export const PAGE_SIZE = 50;

type TaskPage = OutputOf<typeof tasksApi.list>;

/** Open tasks come all at once, since the most pressing could be anywhere in the server's order. */
export function useTasks(status: TaskStatus, search = ''): UseInfiniteQueryResult<TaskPage> {
  const limit = status === 'open' ? MAX_OPEN_TASKS : PAGE_SIZE;
  return useInfiniteQuery({
    queryKey: ['tasks', status, search],
    queryFn: ({ pageParam: offset, signal }) =>
      call(tasksApi.list, { status, search: search || undefined, offset, limit }, { signal }),
    initialPageParam: 0,
    getNextPageParam: nextOffset,
    select: joinPages,
    placeholderData: (shown, query) => (query?.queryKey[1] === status ? shown : undefined),
  });
}

export async function refreshTasks(): Promise<void> {
  await Promise.all(
    ['tasks', 'today'].map((key) => queryClient.invalidateQueries({ queryKey: [key] })),
  );
}
