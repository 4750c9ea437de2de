import { countSegments } from '../../server/language/segments.js';
import { ACCOUNT } from './account.js';
import type { LoggedText } from './text-log.js';

export const MESSAGES_PATH = `/2010-04-01/Accounts/${ACCOUNT.accountSid}/Messages`;

export function partiesOf({ source, number }: LoggedText): { from: string; to: string } {
  return source === 'user'
    ? { from: number, to: ACCOUNT.phoneNumber }
    : { from: ACCOUNT.phoneNumber, to: number };
}

/** A text as the Messages API shows it. */
export function messageResource(text: LoggedText): Record<string, unknown> {
  const date = new Date(text.realAt).toUTCString().replace('GMT', '+0000');
  return {
    ...partiesOf(text),
    account_sid: ACCOUNT.accountSid,
    body: text.body,
    date_created: date,
    date_sent: date,
    direction: text.source === 'user' ? 'inbound' : 'outbound-api',
    error_code: text.errorCode ?? null,
    messaging_service_sid: ACCOUNT.messagingServiceSid,
    num_media: String(text.numMedia ?? 0),
    num_segments: String(countSegments(text.body)),
    sid: text.sid,
    status: text.status,
  };
}

/** The answer to a send. A messaging service has yet to pick its sender or count segments. */
export function acceptedResource(text: LoggedText, viaService: boolean): Record<string, unknown> {
  return {
    ...messageResource(text),
    date_sent: null,
    ...(viaService
      ? { status: 'accepted', from: null, num_segments: '0' }
      : { status: 'queued', messaging_service_sid: null }),
  };
}
