import type { Settings } from '../../../platform/settings.js';
import { CALL_TIMEOUT } from '../../http.js';

export function scope(name: string): string {
  return `https://www.googleapis.com/auth/${name}`;
}

interface ClientOptions {
  headers: Record<string, string>;
  rootUrl: string | undefined;
  timeout: number;
  retry: false;
}

/** For any of the `@googleapis` clients. Retries are the toolbox's to decide. */
export function clientOptions({ GOOGLE_API_URL }: Settings, token: string): ClientOptions {
  return {
    headers: { Authorization: `Bearer ${token}` },
    rootUrl: GOOGLE_API_URL,
    timeout: CALL_TIMEOUT,
    retry: false,
  };
}
