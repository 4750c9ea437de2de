import type { TestUser } from '../../support/sandbox-client.js';
import type { TestSandbox } from '../../support/sandbox.js';
import { emailOf } from './connect-support.js';

export const PASSWORD = 'abcd-efgh-ijkl-mnop';

export function signIn(user: TestUser, password = PASSWORD, username = emailOf(user)) {
  return user.api('POST', '/api/integrations/applecalendar/password', { username, password });
}

/** An iCalendar file, from each event's lines with spaces or line breaks between them. */
export function ics(uid: string, events: string[], zones = '') {
  const entries = events.map(
    (lines) => `BEGIN:VEVENT UID:${uid} DTSTAMP:20260101T000000Z ${lines} END:VEVENT`,
  );
  const text = `BEGIN:VCALENDAR VERSION:2.0 PRODID:test ${zones} ${entries.join(' ')} END:VCALENDAR`;
  return `${text.replace(/\s+(?=[A-Z-]{3,}[:;])/g, '\r\n')}\r\n`;
}

/** New York's clocks, under the name that Outlook gives them. */
export const EASTERN = `BEGIN:VTIMEZONE TZID:Eastern Standard Time
  BEGIN:STANDARD DTSTART:16010101T020000 TZOFFSETFROM:-0400 TZOFFSETTO:-0500
  RRULE:FREQ=YEARLY;BYDAY=1SU;BYMONTH=11 END:STANDARD
  BEGIN:DAYLIGHT DTSTART:16010101T020000 TZOFFSETFROM:-0500 TZOFFSETTO:-0400
  RRULE:FREQ=YEARLY;BYDAY=2SU;BYMONTH=3 END:DAYLIGHT END:VTIMEZONE`;

export function hasEvent(
  sandbox: TestSandbox,
  user: TestUser,
  uid: string,
  lines: string,
  calendar = 'home',
) {
  const text = ics(uid, [lines]);
  sandbox.tools.apple.objects.put({ email: emailOf(user), calendar, name: `${uid}.ics`, text });
}
