// Types only: the landing page loads this file, and must not load zod with it.
import type { z } from 'zod';
import type { Endpoint, ErrorBody, OutputOf } from '../contracts/endpoint.js';

const GENERIC_FAILURE = 'Something went wrong. Please try again.';
const NETWORK_FAILURE = "We couldn't reach the server. Check your connection and try again.";

export class RequestError extends Error {
  readonly code: string;
  readonly fields: Record<string, string>;
  readonly retryAfterSeconds: number | undefined;

  /** `status` is 0 when no answer came. */
  constructor(
    readonly status: number,
    error: ErrorBody['error'],
  ) {
    super(error.message);
    this.code = error.code;
    this.fields = error.fields ?? {};
    this.retryAfterSeconds = error.retryAfterSeconds;
  }
}

/** What to tell the user about a failure. */
export function messageOf(error: unknown): string {
  if (!(error instanceof RequestError)) return GENERIC_FAILURE;
  return Object.values(error.fields)[0] ?? error.message;
}

function errorIn(body: string): ErrorBody['error'] {
  const unexplained = { code: 'unknown', message: GENERIC_FAILURE };
  try {
    return (JSON.parse(body) as Partial<ErrorBody>).error ?? unexplained;
  } catch {
    // A proxy in front of the server answers with a page of its own.
    return unexplained;
  }
}

export function withJson(method: string, body: object): RequestInit {
  return { method, headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
}

/** For the landing page and the sandbox's routes. Everything else uses `call`. */
export async function request<Output>(url: string, init: RequestInit = {}): Promise<Output> {
  let response: Response;
  let body: string;
  try {
    response = await fetch(url, init);
    body = await response.text();
  } catch (error) {
    if (init.signal?.aborted) throw error;
    throw new RequestError(0, { code: 'network', message: NETWORK_FAILURE });
  }
  // A whole page load, so that nothing of the ended sign-in stays in memory.
  if (response.status === 401) window.location.replace('/');
  if (!response.ok) throw new RequestError(response.status, errorIn(body));
  const isJson = response.headers.get('Content-Type')?.includes('json');
  return (isJson ? JSON.parse(body) : body) as Output;
}

/** Calls a route of the API. An answer that is not JSON comes back as text. */
export function call<Route extends Endpoint>(
  endpoint: Route,
  input?: z.input<Route['input']>,
  { signal }: { signal?: AbortSignal } = {},
): Promise<OutputOf<Route>> {
  const fields = new Map(Object.entries(input ?? {}).filter(([, value]) => value !== undefined));
  const path = endpoint.path.replace(/:(\w+)/g, (_parameter, name: string) => {
    const value = String(fields.get(name));
    fields.delete(name);
    return encodeURIComponent(value);
  });
  if (endpoint.method === 'GET') {
    const query = new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));
    return request(fields.size > 0 ? `${path}?${query.toString()}` : path, { signal });
  }
  return request(path, { ...withJson(endpoint.method, Object.fromEntries(fields)), signal });
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof RequestError && codes.includes(error.code);
}
