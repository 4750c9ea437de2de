import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import type { Site } from '../contracts/site.js';
import { request } from './api.js';

export const siteQuery = queryOptions({
  queryKey: ['site'],
  queryFn: () => request<Site>('/api/site'),
  staleTime: Infinity,
  // Another tab may have signed in or out.
  refetchOnWindowFocus: 'always',
});

/** Facts about this install. The gate has loaded them before any page shows. */
export function useSite(): Site {
  return useSuspenseQuery(siteQuery).data;
}
