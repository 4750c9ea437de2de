import type { ProviderDescription } from './description.js';

export default {
  tool: 'calendly',
  refresh: 'rotated',
  read: {
    texts: ['send me my calendly link'],
    request: /^GET \/event_types/,
    reply: /\/30-minute-meeting/,
  },
  write: {
    texts: ['make me a single-use calendly link'],
    request: /^POST \/scheduling_links/,
    reply: /works for one booking: https/,
    count: ({ sandbox, email }) => sandbox.tools.calendly.store.list(email, 'links').length,
  },
  paging: {
    async fill({ sandbox, email }) {
      const names = ['Intro', 'Coaching', 'Review'];
      sandbox.tools.calendly.api.largestPage = 2;
      const eventTypes = names.map((name) => ({ name, duration: 45 }));
      await sandbox.control('POST', 'calendly', { email, eventTypes });
      return names;
    },
  },
  tooManyRequests: { status: 429, body: { title: 'Too Many Requests' } },
} satisfies ProviderDescription;
