import { z } from 'zod';
import { defineOAuthProvider } from '../../define-provider.js';
import { HttpError, requestJson } from '../../http.js';
import type { Fault } from '../../tool-error.js';
import { outlookCalendar } from './calendar.js';
import { Graph, graphUrl } from './graph.js';
import { outlookMail, READ_SCOPE } from './mail.js';

const LOGIN = 'https://login.microsoftonline.com';
const GRAPH = 'https://graph.microsoft.com';
const SCOPES = ['Calendars.ReadWrite', 'Mail.Send'];

const userSchema = z.object({
  id: z.string(),
  mail: z.string().nullish(),
  userPrincipalName: z.string(),
});
const errorSchema = z.object({ error: z.object({ code: z.string() }) });

/** Graph's code says more than its status does. */
const FAULTS = new Map<string | undefined, Fault>([
  ['ErrorAccessDenied', 'missing_scope'],
  ['ErrorDuplicateTransactionId', 'conflict'],
  // The account has no mailbox there. It can come as a 401, which no new token would mend.
  ['MailboxNotEnabledForRESTAPI', 'refused'],
]);

export const microsoft = defineOAuthProvider('microsoft', ({ client, baseUrl }) => {
  const origin = baseUrl ?? GRAPH;
  const login = baseUrl ?? LOGIN;
  return {
    // Microsoft cannot revoke one app's token, so disconnecting only deletes our copy.
    oauth: client && {
      ...client,
      authorizationUrl: new URL('/common/oauth2/v2.0/authorize', login).href,
      tokenUrl: new URL('/common/oauth2/v2.0/token', login).href,
      commonScopes: ['offline_access', 'User.Read'],
      parameters: { prompt: 'select_account' },
      deadGrantErrors: ['interaction_required', 'consent_required'],
      respellScope,
      async identify(token) {
        const url = graphUrl(origin, '/me', { $select: 'id,mail,userPrincipalName' });
        const user = userSchema.parse(await requestJson(url, { token }));
        return { id: user.id, label: user.mail ?? user.userPrincipalName };
      },
    },
    tools: {
      outlook: {
        scopes: SCOPES,
        optionalScopes: [READ_SCOPE],
        capabilities: {
          calendar: (access) => outlookCalendar(new Graph(origin, access)),
          mail: (access) => outlookMail(new Graph(origin, access)),
        },
      },
    },
    faultOf: (error) =>
      error instanceof HttpError
        ? FAULTS.get(errorSchema.safeParse(error.body).data?.error.code)
        : undefined,
  };
});

/** A granted scope can come back in another case, and with Graph's address before it. */
function respellScope(granted: string): string {
  const name = granted.toLowerCase().replace(`${GRAPH}/`, '');
  return [...SCOPES, READ_SCOPE].find((scope) => scope.toLowerCase() === name) ?? granted;
}
