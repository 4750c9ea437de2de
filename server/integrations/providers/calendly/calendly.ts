import { z } from 'zod';
import { defineOAuthProvider } from '../../define-provider.js';
import { HttpError, requestJson } from '../../http.js';
import type { Access } from '../../provider.js';
import type { Fault } from '../../tool-error.js';
import { CalendlyAccount, currentUser } from './account.js';

const lackOfScopeSchema = z.object({ title: z.string().regex(/scope/i) });

export const calendly = defineOAuthProvider('calendly', ({ client, baseUrl }) => {
  const api = baseUrl ?? 'https://api.calendly.com';
  const open = (access: Access): CalendlyAccount => new CalendlyAccount(api, access);
  const auth = baseUrl ?? 'https://auth.calendly.com';
  return {
    oauth: client && {
      ...client,
      authorizationUrl: `${auth}/oauth/authorize`,
      tokenUrl: `${auth}/oauth/token`,
      usesBasicAuth: true,
      async identify(token) {
        const { uri, email } = await currentUser(api, token);
        return { id: uri, label: email };
      },
      // Unlike the token endpoint, this one takes our secret in the form.
      revoke: ({ accessToken, refreshToken }) =>
        requestJson(`${auth}/oauth/revoke`, {
          body: new URLSearchParams({
            client_id: client.clientId,
            client_secret: client.clientSecret,
            token: refreshToken ?? accessToken,
          }),
        }),
    },
    tools: {
      calendly: {
        scopes: [
          'users:read',
          'event_types:read',
          'scheduled_events:read',
          'scheduling_links:write',
        ],
        capabilities: { bookings: open, calendar: open },
      },
    },
    faultOf,
  };
});

function faultOf(error: unknown): Fault | undefined {
  const isForbidden = error instanceof HttpError && error.status === 403;
  return isForbidden && lackOfScopeSchema.safeParse(error.body).success
    ? 'missing_scope'
    : undefined;
}
