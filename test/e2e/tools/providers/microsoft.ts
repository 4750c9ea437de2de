import { outlookOf, outlookTime } from '../outlook-support.js';
import type { ProviderDescription, Scene } from './description.js';

function hasEvents({ sandbox, email }: Scene, titles: string[]) {
  for (const [index, subject] of titles.entries()) {
    const time = outlookTime(`2027-01-12T1${index}:00`, `1${index}:30`);
    outlookOf(sandbox, email).hasEvent({ subject, ...time });
  }
  return titles;
}

export default {
  tool: 'outlook',
  refresh: 'rotated',
  read: {
    prepare: (scene) => hasEvents(scene, ['Standup']),
    texts: ["what's on my calendar tomorrow?"],
    request: /^GET \/v1.0\/me\/calendarView\?/,
    reply: /Standup/,
  },
  write: {
    texts: ['put lunch with Jo on my calendar Friday at 1pm'],
    request: /^POST \/v1.0\/me\/events/,
    reply: /^Added to your Outlook/,
    count: ({ sandbox, email }) => outlookOf(sandbox, email).held().length,
  },
  paging: {
    fill(scene) {
      scene.sandbox.tools.microsoft.graph.largestPage = 2;
      return hasEvents(scene, ['Standup', 'Budget', 'Dentist']);
    },
  },
  tooManyRequests: { status: 429, body: { error: { code: 'ApplicationThrottled' } } },
} satisfies ProviderDescription;
