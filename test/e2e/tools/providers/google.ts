import { hours } from '../calendar-user.js';
import type { ProviderDescription, Scene } from './description.js';

function hasEvents({ sandbox, user }: Scene, titles: string[]) {
  const events = titles.map((summary, index) => ({
    summary,
    ...hours(`2027-01-12T1${index}:00`, `1${index}:30`),
  }));
  return sandbox.control('POST', 'calendar', { userId: user.id, events });
}

export default {
  tool: 'googlecalendar',
  refresh: 'kept',
  read: {
    prepare: (scene) => hasEvents(scene, ['Standup']),
    texts: ["what's on my calendar tomorrow?"],
    request: /^GET \/calendar\/.*\/events\?/,
    reply: /Standup/,
  },
  write: {
    texts: ['put lunch with Jo on my calendar Friday at 1pm'],
    request: /^POST \/calendar\//,
    reply: /^Added to your Google Calendar/,
    count: ({ sandbox, user, email }) =>
      sandbox.tools.google.calendar.store.section({ email, timezone: user.timezone }).rows.length,
  },
  paging: {
    async fill(scene) {
      const titles = ['Standup', 'Budget', 'Dentist'];
      scene.sandbox.tools.google.calendar.largestPage = 2;
      await hasEvents(scene, titles);
      return titles;
    },
  },
  tooManyRequests: {
    status: 403,
    body: { error: { code: 403, errors: [{ reason: 'rateLimitExceeded' }] } },
  },
} satisfies ProviderDescription;
