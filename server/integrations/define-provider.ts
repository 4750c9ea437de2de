import { z } from 'zod';
import { origin, type Settings } from '../platform/settings.js';
import type { OAuthClient } from './oauth.js';
import type { Provider } from './provider.js';

export interface ProviderDefinition {
  /** Its own, which are checked at the start with all the others. */
  settings: z.ZodRawShape;
  make: (settings: Settings) => Provider;
}

export function defineProvider<Shape extends z.ZodRawShape>(
  settings: Shape,
  make: (own: z.infer<z.ZodObject<Shape>>) => Provider,
): ProviderDefinition {
  return { settings, make: (all) => make(z.object(settings).parse(all)) };
}

interface OAuthSettings {
  /** Null until the operator has set both keys. */
  client: OAuthClient | null;
  /** Takes the place of all the provider's hosts. */
  baseUrl: string | undefined;
}

/** With the key `zoom`, it reads `ZOOM_CLIENT_ID`, `ZOOM_CLIENT_SECRET` and `ZOOM_BASE_URL`. */
export function defineOAuthProvider(
  key: string,
  make: (settings: OAuthSettings) => Omit<Provider, 'key'>,
): ProviderDefinition {
  const prefix = key.toUpperCase();
  const [id, secret, url] = [
    `${prefix}_CLIENT_ID`,
    `${prefix}_CLIENT_SECRET`,
    `${prefix}_BASE_URL`,
  ];
  const text = z.string().optional();
  return defineProvider(
    { [id]: text, [secret]: text, [url]: origin.optional() },
    ({ [id]: clientId, [secret]: clientSecret, [url]: baseUrl }) => {
      const client = clientId && clientSecret ? { clientId, clientSecret } : null;
      return { key, ...make({ client, baseUrl }) };
    },
  );
}
