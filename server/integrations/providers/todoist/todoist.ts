import { z } from 'zod';
import { defineOAuthProvider } from '../../define-provider.js';
import { basicAuthorization, requestJson } from '../../http.js';
import { faultOfStatus, type Fault } from '../../tool-error.js';
import { todoistTasks } from './tasks.js';

const userSchema = z.object({ id: z.string(), email: z.string() });
const refusalSchema = z.object({ httpStatusCode: z.number() });

export const todoist = defineOAuthProvider('todoist', ({ client, baseUrl }) => {
  const api = baseUrl ?? 'https://api.todoist.com';
  const site = baseUrl ?? 'https://todoist.com';
  return {
    oauth: client && {
      ...client,
      authorizationUrl: `${site}/oauth/authorize`,
      tokenUrl: `${site}/oauth/access_token`,
      scopeSeparator: ',',
      async identify(token) {
        const user = userSchema.parse(await requestJson(`${api}/api/v1/user`, { token }));
        return { id: user.id, label: user.email };
      },
      revoke: ({ accessToken }) =>
        requestJson(`${api}/api/v1/revoke`, {
          headers: { Authorization: basicAuthorization(client.clientId, client.clientSecret) },
          body: { token: accessToken, token_type_hint: 'access_token' },
        }),
    },
    tools: {
      todoist: {
        scopes: ['data:read_write'],
        capabilities: { tasks: (access) => todoistTasks(access, api) },
      },
    },
    faultOf,
  };
});

function faultOf(error: unknown): Fault | undefined {
  const refusal = refusalSchema.safeParse(error).data;
  return refusal && faultOfStatus(refusal.httpStatusCode);
}
