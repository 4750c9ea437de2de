import type { ProviderDescription } from './description.js';

export default {
  tool: 'zoom',
  refresh: 'rotated',
  read: null,
  write: {
    texts: ['make a zoom link'],
    request: /^POST \/v2\/users\/me\/meetings/,
    reply: /^Here's your Zoom link: https:\/\/zoom.us\/j\//,
    count: ({ sandbox, email }) => sandbox.tools.zoom.meetings.hostedBy(email).length,
  },
  paging: null,
  tooManyRequests: {
    status: 429,
    body: { code: 429, message: 'You have reached the maximum per-second rate limit.' },
  },
} satisfies ProviderDescription;
