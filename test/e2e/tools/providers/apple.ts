import { hasEvent, signIn } from '../apple-support.js';
import type { ProviderDescription } from './description.js';

export default {
  tool: 'applecalendar',
  refresh: 'none',
  read: {
    prepare: ({ sandbox, user }) =>
      hasEvent(sandbox, user, 'a', 'SUMMARY:Standup DTSTART:20270112T170000Z DURATION:PT30M'),
    texts: ["what's on my calendar tomorrow?"],
    request: /^REPORT .*\/home\//,
    reply: /Standup/,
  },
  write: {
    texts: ['put lunch with Jo on my calendar Friday at 1pm'],
    request: /^PUT /,
    reply: /^Added to your Apple Calendar/,
    count: ({ sandbox, email }) => sandbox.tools.apple.objects.of(email).length,
  },
  paging: null,
  tooManyRequests: { status: 429 },
  withoutOAuth: {
    connect: ({ user }) => signIn(user),
    revoke: ({ sandbox, email }) => sandbox.tools.apple.passwords.revokeAll(email),
  },
} satisfies ProviderDescription;
