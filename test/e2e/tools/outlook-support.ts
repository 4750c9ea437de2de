import type { TestSandbox } from '../../support/sandbox.js';
import { emailOf } from './connect-support.js';

const ZONE = 'America/Los_Angeles';

/** Graph's start and end, from two local times such as `2027-01-11T09:00` and `09:30`. */
export function outlookTime(start: string, end: string, timeZone = ZONE) {
  return {
    start: { dateTime: start, timeZone },
    end: { dateTime: end.includes('T') ? end : start.slice(0, 11) + end, timeZone },
  };
}

export function outlookOf(sandbox: TestSandbox, owner: string) {
  const { events, mail } = sandbox.tools.microsoft;
  return {
    hasEvent: (event: object, calendar = 'Calendar') => events.put({ owner, calendar }, event),
    hasMail: (from: string, subject: string, more = {}) =>
      mail.receive(owner, { from, subject, body: 'Hello,\r\n\r\nSee below.', ...more }),
    /** What Outlook holds, as `heading | time | place and guests`. */
    held: () =>
      events
        .section({ email: owner, timezone: ZONE })
        .rows.map((row) => Object.values(row).filter(Boolean).join(' | ')),
    sent: () => mail.of(owner).sent,
  };
}

/** A new user with Outlook connected, after any other tools. */
export async function outlookUser(sandbox: TestSandbox, ...others: string[]) {
  const user = await sandbox.newUser({ connect: [...others, 'outlook'] });
  return Object.assign(user, { email: emailOf(user) }, outlookOf(sandbox, emailOf(user)));
}
