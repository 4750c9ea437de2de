import type { MessageKind, MessageStatus } from '../contracts/conversations.js';

export const KIND_LABELS: Record<MessageKind, string> = {
  welcome: 'Welcome',
  reply: 'Reply',
  checkin: 'Check-in',
  reminder: 'Reminder',
  followup: 'Follow-up',
  notice: 'Notice',
};

export const STATUS_LABELS: Record<MessageStatus, string> = {
  received: 'Not answered yet',
  answered: 'Answered',
  queued: 'Sending',
  held: 'Held',
  sending: 'Sending',
  accepted: 'Sent',
  sent: 'Sent',
  delivered: 'Delivered',
  undelivered: 'Not delivered',
  failed: 'Not sent',
  unknown: 'Unconfirmed',
  skipped: 'Skipped',
  web_only: 'Web only',
};
