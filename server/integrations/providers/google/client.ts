import type { Settings } from '../../../platform/settings.js';
import { CALL_TIMEOUT } from '../../http.js';
import type { Access } from '../../provider.js';

export function scope(name: string): string {
  return `https://www.googleapis.com/auth/${name}`;
}

interface ClientOptions {
  headers: Record<string, string>;
  rootUrl: string | undefined;
  timeout: number;
  retry: false;
}

export type Caller<Client> = <Data>(
  kind: 'read' | 'write',
  request: (client: Client) => Promise<{ data: Data }>,
) => Promise<Data>;

/** Calls any of the `@googleapis` clients as one user. Retries are the toolbox's to decide. */
export function callerOf<Client>(
  { GOOGLE_API_URL: rootUrl }: Settings,
  access: Access,
  load: (options: ClientOptions) => Promise<Client>,
): Caller<Client> {
  return (kind, request) =>
    access[kind](async (token) => {
      const headers = { Authorization: `Bearer ${token}` };
      const client = await load({ headers, rootUrl, timeout: CALL_TIMEOUT, retry: false });
      return (await request(client)).data;
    });
}
