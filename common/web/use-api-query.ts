import {
  useQuery,
  type QueryKey,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { Endpoint, OutputOf } from '../contracts/endpoint.js';
import { call } from './api.js';

type Options<Route extends Endpoint, Data> = Partial<
  UseQueryOptions<OutputOf<Route>, Error, Data>
> & {
  input?: Parameters<typeof call<Route>>[1];
};

/** Reads a route of the API into the cache, and gives the request up once nothing waits for it. */
export function useApiQuery<Route extends Endpoint, Data = OutputOf<Route>>(
  queryKey: QueryKey,
  endpoint: Route,
  { input, ...options }: Options<Route, Data> = {},
): UseQueryResult<Data> {
  return useQuery({
    ...options,
    queryKey,
    queryFn: ({ signal }) => call(endpoint, input, { signal }),
  });
}
