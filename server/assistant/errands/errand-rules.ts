import { isAsking } from '../dialogue/answers.js';
import type { Situation, Step } from '../dialogue/situation.js';
import { normalise } from '../../language/patterns/normalise.js';
import type { Intent, Reading } from '../../language/patterns/reading.js';
import { isInquiry } from '../../language/patterns/vocabulary.js';
import { ACCOUNT_RULES } from './accounts/accounts.rules.js';
import { readDraftCommand, readDraftRemark } from './approvals/approvals.rules.js';
import { readBookingRequest } from './booking/booking.rules.js';
import { readCalendarRequest } from './calendar/calendar.rules.js';
import { readConnectRequest } from './connect/connect.rules.js';
import { readDocumentRequest } from './documents/documents.rules.js';
import { MAIL_RULES } from './mail/mail.rules.js';
import { SLACK_RULES } from './slack/slack.rules.js';
import { readOutsideTaskRequest } from './outside-tasks/outside-tasks.rules.js';

export interface ErrandFinding {
  intent: string;
  steps: Step[];
  /** A model would do it better, so these steps are for when there is none. */
  prefersModel?: boolean;
}

/** `reading` is what the task rules made of the same text, which stands if no errand rule fits. */
export type ErrandRule = (reading: Reading, situation: Situation) => ErrandFinding | null;

const RULES: ErrandRule[] = [
  ...ACCOUNT_RULES,
  readDraftCommand,
  // Early, since the words of a message or an email can look like any other request.
  ...SLACK_RULES,
  ...MAIL_RULES,
  readConnectRequest,
  readBookingRequest,
  readOutsideTaskRequest,
  readDocumentRequest,
  readCalendarRequest,
  // Last, since it takes whatever is said to a draft.
  readDraftRemark,
];

const NEVER_ERRANDS = new Set<Intent>(['crisis', 'opt_out', 'help', 'reaction']);

function asksBack({ text }: Situation): boolean {
  return text.trim().endsWith('?') || isInquiry(normalise(text));
}

/** Reads a text as a request to a connected tool, or to one that would have to be connected. */
export function readErrand(reading: Reading, situation: Situation): ErrandFinding | null {
  if (NEVER_ERRANDS.has(reading.requests[0].intent)) return null;
  // After "What should I remind you about?", "send the email" is the reminder.
  if (isAsking('title', reading, situation) && !asksBack(situation)) return null;
  for (const rule of RULES) {
    const finding = rule(reading, situation);
    if (finding) return finding;
  }
  return null;
}
