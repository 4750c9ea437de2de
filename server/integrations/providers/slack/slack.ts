import { z } from 'zod';
import { defineOAuthProvider } from '../../define-provider.js';
import { SlackChat } from './chat.js';
import { faultOf, slackClient } from './client.js';

const API = 'https://slack.com';

const identitySchema = z.object({
  team_id: z.string(),
  team: z.string(),
  user_id: z.string(),
  user: z.string(),
});
const userGrantSchema = z.object({ authed_user: z.looseObject({ access_token: z.string() }) });

/** We hold a user's token and no bot's, which everyone in a workspace would share and could revoke. */
export const slack = defineOAuthProvider('slack', ({ client, baseUrl = API }) => ({
  oauth: client && {
    ...client,
    authorizationUrl: `${baseUrl}/oauth/v2/authorize`,
    tokenUrl: `${baseUrl}/api/oauth.v2.access`,
    scopeParameter: 'user_scope',
    scopeSeparator: ',',
    usesBasicAuth: true,
    // Slack takes it only from apps that have given up their secret.
    lacksPkce: true,
    deadGrantErrors: ['invalid_refresh_token', 'token_revoked'],
    grantIn: (answer) => userGrantSchema.safeParse(answer).data?.authed_user ?? answer,
    async identify(token) {
      const me = identitySchema.parse(await (await slackClient(baseUrl, token)).auth.test());
      return { id: `${me.team_id} ${me.user_id}`, label: `${me.user} at ${me.team}` };
    },
    revoke: async ({ accessToken }) => (await slackClient(baseUrl, accessToken)).auth.revoke(),
  },
  tools: {
    slack: {
      scopes: ['chat:write', 'channels:read', 'groups:read', 'users:read'],
      capabilities: { chat: (access) => new SlackChat(baseUrl, access) },
    },
  },
  faultOf,
}));
