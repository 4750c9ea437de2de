import type { ProviderDescription } from './description.js';

const DRAFT = 'post in #team that the deck is ready';

export default {
  tool: 'slack',
  refresh: 'none',
  read: { texts: [DRAFT], request: /^POST \/api\/users\.conversations/, reply: /To: #team/ },
  write: {
    texts: [DRAFT, 'SEND'],
    request: /^POST \/api\/chat\.postMessage/,
    reply: /^Sent to #team/,
    count: ({ sandbox, email }) => sandbox.tools.slack.workspaces.posts(email).length,
  },
  paging: {
    texts: ['post in #design that the deck is ready'],
    fill({ sandbox, email }) {
      sandbox.tools.slack.api.largestPage = 2;
      sandbox.tools.slack.workspaces.put(email, { handle: '#design' });
      return ['To: #design'];
    },
  },
  tooManyRequests: { status: 200, body: { ok: false, error: 'ratelimited' } },
} satisfies ProviderDescription;
