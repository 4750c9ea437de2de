import { DateTime } from 'luxon';
import type { TestSandbox } from '../../support/sandbox.js';

export const WRITES = /^(?:POST|PATCH|DELETE) \/calendar\//;

/** Google's start and end, from two local times such as `2027-01-11T09:00`. */
export function hours(start: string, end: string, timeZone = 'America/Los_Angeles') {
  const time = (local: string) => ({
    dateTime: DateTime.fromISO(local, { zone: timeZone }).toISO(),
    timeZone,
  });
  return { start: time(start), end: time(end.includes('T') ? end : `${start.slice(0, 11)}${end}`) };
}

/** A new user with Google Calendar connected, and these events on it. */
export async function calendarUser(sandbox: TestSandbox, events: object[] = [], fields = {}) {
  const user = await sandbox.newUser({ connect: ['googlecalendar'], ...fields });
  const email = `${user.phone.slice(1)}@example.com`;
  const hasEvents = (more: object[], calendar?: string) =>
    sandbox.control('POST', 'calendar', { userId: user.id, events: more, calendar });
  if (events.length > 0) await hasEvents(events);
  /** What Google holds, as `heading | time`. */
  const held = () =>
    sandbox.tools.google.calendar.store
      .section({ email, timezone: user.timezone })
      .rows.map(({ heading, detail }) => `${heading} | ${detail}`);
  return Object.assign(user, { email, hasEvents, held });
}
