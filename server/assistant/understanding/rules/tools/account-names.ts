import type { Purpose } from '../../../../../common/contracts/default-accounts.js';
import type { Tool } from '../../../../../common/contracts/integrations.js';
import { anywhere, lookUp, part } from '../../../../language/patterns/pattern.js';
import type { Mailbox } from '../../../commands/mail/inputs.js';

const MICROSOFT = part`outlook|outlok|hotmail|microsoft|office ?365`;
const GOOGLE = part`g ?mail|google|gcal`;
const APPLE = part`apple|icloud`;

/** "Outlook", "my Gmail account". */
export const MAILBOX = part`(?:my |the )?(?:${MICROSOFT}|g ?mail)(?: account| address| e-?mail)?`;
export const ACCOUNT = part`
  (?:my |the )?(?:${MICROSOFT}|${GOOGLE}|${APPLE})(?: cal\w*| e?-?mail)?(?: account| address| one)?`;

const CALENDARS: [RegExp, Tool][] = [
  [anywhere`${MICROSOFT}`, 'outlook'],
  [anywhere`${APPLE}`, 'applecalendar'],
  [anywhere`${GOOGLE}`, 'googlecalendar'],
];
const MAILBOXES: [RegExp, Mailbox][] = [
  [anywhere`${MICROSOFT}`, 'outlook'],
  [anywhere`${GOOGLE}`, 'gmail'],
];

export function mailboxIn(words: string): Mailbox | null {
  return lookUp(words, MAILBOXES);
}

export function accountIn(words: string, purpose: Purpose): Tool | null {
  return purpose === 'mail' ? mailboxIn(words) : lookUp(words, CALENDARS);
}
