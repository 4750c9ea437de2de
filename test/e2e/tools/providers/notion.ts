import { blocksIn } from '../../../../sandbox/notion/pages.js';
import type { ProviderDescription } from './description.js';

export default {
  tool: 'notion',
  refresh: 'rotated',
  read: {
    texts: ['search notion for plans'],
    request: /^POST \/v1\/search/,
    reply: /Weekend plans/,
  },
  write: {
    texts: ['save this to notion: try the night train'],
    request: /^POST \/v1\/pages/,
    reply: /^Saved that as/,
    count: ({ sandbox, email }) => sandbox.tools.notion.pages.of(email).length,
  },
  paging: {
    fill({ sandbox, email }) {
      const { api, pages } = sandbox.tools.notion;
      const titles = ['Garden plans', 'Holiday plans'];
      api.largestPage = 2;
      for (const title of titles) pages.add(email, { title, blocks: blocksIn('Soon.') });
      return [...titles, 'Weekend plans'];
    },
  },
  tooManyRequests: {
    status: 429,
    body: { object: 'error', status: 429, code: 'rate_limited', message: 'Slow down.' },
  },
} satisfies ProviderDescription;
