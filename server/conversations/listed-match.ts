import { after, elapsed, MINUTE } from '../platform/local-time.js';
import type { ListedText } from '../sms/twilio.client.js';
import type { Message } from './message.entity.js';

/** Twilio's clock is not ours, and it reports whole seconds. */
const CLOCK_SKEW = MINUTE;

/** Whether we are still trying to learn if its last attempt went. */
export function isUnsettled({ status, retryAt }: Message): boolean {
  return status === 'sending' || (status === 'unknown' && retryAt !== null);
}

/** No entry for its last attempt can be older than this. */
export function listedFrom({ attemptedAt, createdAt }: Message): Date {
  return after(attemptedAt ?? createdAt, -CLOCK_SKEW);
}

/**
 * The entry in Twilio's list for a text's last attempt. Its `twins` are the user's other texts in the
 * same words. An entry that none has claimed belongs to the unsettled one attempted nearest to it.
 */
export function listedMatch(
  message: Message,
  listed: readonly ListedText[],
  twins: readonly Message[],
): ListedText | undefined {
  return listed.find(({ sid, body, createdAt }) => {
    const gap = ({ attemptedAt }: Message): number =>
      Math.abs(elapsed(attemptedAt ?? createdAt, createdAt));
    const isTheirs = (twin: Message): boolean =>
      twin.twilioSid === sid || (isUnsettled(twin) && gap(twin) < gap(message));
    return body === message.body && createdAt >= listedFrom(message) && !twins.some(isTheirs);
  });
}
