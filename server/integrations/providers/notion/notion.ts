import { z } from 'zod';
import { defineOAuthProvider } from '../../define-provider.js';
import { basicAuthorization, requestJson } from '../../http.js';
import { NOTION_VERSION, NotionPages } from './pages.js';

const API = 'https://api.notion.com';

const grantSchema = z.object({
  bot_id: z.string(),
  workspace_name: z.string().nullish(),
  owner: z.object({
    user: z.object({
      id: z.string(),
      person: z.object({ email: z.string().optional() }).optional(),
    }),
  }),
});

export const notion = defineOAuthProvider('notion', ({ client, baseUrl = API }) => ({
  oauth: client && {
    ...client,
    authorizationUrl: `${baseUrl}/v1/oauth/authorize`,
    tokenUrl: `${baseUrl}/v1/oauth/token`,
    parameters: { owner: 'user' },
    usesBasicAuth: true,
    usesJson: true,
    lacksPkce: true,
    identify(_token, answer) {
      const { bot_id, workspace_name, owner } = grantSchema.parse(answer);
      // Pages that either of these made are the user's own.
      const id = `${owner.user.id} ${bot_id}`;
      return Promise.resolve({ id, label: owner.user.person?.email ?? workspace_name ?? 'Notion' });
    },
    revoke: ({ accessToken }) =>
      requestJson(`${baseUrl}/v1/oauth/revoke`, {
        headers: {
          Authorization: basicAuthorization(client.clientId, client.clientSecret),
          'Notion-Version': NOTION_VERSION,
        },
        body: { token: accessToken },
      }),
  },
  tools: {
    notion: {
      // The user picks pages in place of scopes.
      scopes: [],
      capabilities: {
        documents: (access) => new NotionPages(baseUrl, access),
        files: (access) => new NotionPages(baseUrl, access),
      },
    },
  },
}));
