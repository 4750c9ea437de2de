import type { MessageStatus, MessageView } from '../../../common/contracts/conversations.js';

export interface Delivery {
  label: string;
  /** Why it did not simply arrive. */
  why?: string;
  isProblem?: boolean;
}

const SENDING: Delivery = { label: 'Sending' };
const SENT: Delivery = { label: 'Sent' };

const BY_STATUS: Record<MessageStatus, Delivery | null> = {
  received: null,
  answered: null,
  skipped: null,
  queued: SENDING,
  sending: SENDING,
  accepted: SENT,
  sent: SENT,
  delivered: { label: 'Delivered' },
  held: { label: 'Held' },
  web_only: { label: 'Web only' },
  undelivered: { label: 'Not delivered', why: 'Your carrier did not pass it on.', isProblem: true },
  failed: { label: 'Not sent', why: 'The text could not be sent to your number.', isProblem: true },
  unknown: { label: 'Unconfirmed', why: 'We could not confirm that this reached your phone.' },
};

const REASONS: Record<string, string> = {
  quiet_hours: 'It will be texted when your quiet hours end.',
  no_phone: 'No phone number was linked to your account.',
  no_consent: 'Texts were turned off in Settings.',
  opted_out: 'You had asked us to stop texting, which only a text saying START undoes.',
  unreachable: 'Texts were not reaching your number. Sending us a text starts them again.',
};

export function deliveryOf(
  message: Pick<MessageView, 'status' | 'reason' | 'channel' | 'isFromUser'>,
): Delivery | null {
  const { status, reason, channel, isFromUser } = message;
  if (isFromUser) return channel === 'sms' ? { label: 'By text' } : null;
  if (reason === 'web_chat') return { label: 'Answered here, not by text' };
  const delivery = BY_STATUS[status];
  const isHeldBack = status === 'held' || status === 'web_only';
  return delivery && isHeldBack && reason ? { ...delivery, why: REASONS[reason] } : delivery;
}
