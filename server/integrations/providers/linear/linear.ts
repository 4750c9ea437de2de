import { z } from 'zod';
import { defineOAuthProvider } from '../../define-provider.js';
import { requestJson } from '../../http.js';
import type { Fault } from '../../tool-error.js';
import { linearIssues } from './issues.js';
import { callLinear, WHO_AM_I } from './operations.js';

const refusalSchema = z.object({ errors: z.array(z.object({ type: z.string() })) });

/** GraphQL names a fault in the body, and the status says little: a rate limit is a 400. */
const FAULTS: Partial<Record<string, Fault>> = {
  Ratelimited: 'busy',
  AuthenticationError: 'reconnect',
  Forbidden: 'refused',
  InvalidInput: 'refused',
  UserError: 'refused',
  UsageLimitExceeded: 'refused',
  InternalError: 'unknown',
  LockTimeout: 'unknown',
};

export const linear = defineOAuthProvider('linear', ({ client, baseUrl }) => {
  const api = baseUrl ?? 'https://api.linear.app';
  return {
    oauth: client && {
      ...client,
      authorizationUrl: `${baseUrl ?? 'https://linear.app'}/oauth/authorize`,
      tokenUrl: `${api}/oauth/token`,
      scopeSeparator: ',',
      // Otherwise someone who has connected before cannot choose another workspace.
      parameters: { prompt: 'consent' },
      async identify(token) {
        const { viewer } = await callLinear(api, token, WHO_AM_I, {});
        return { id: viewer.id, label: viewer.email };
      },
      revoke: ({ accessToken, refreshToken }) =>
        requestJson(`${api}/oauth/revoke`, {
          body: new URLSearchParams({ token: refreshToken ?? accessToken }),
        }),
    },
    tools: {
      linear: {
        scopes: ['read', 'write'],
        capabilities: { tasks: (access) => linearIssues(access, api) },
      },
    },
    faultOf: (error) => FAULTS[refusalSchema.safeParse(error).data?.errors[0]?.type ?? ''],
  };
});
