import { createHmac } from 'node:crypto';
import { realNow } from '../../server/platform/clock.js';
import { SECOND } from '../../server/platform/local-time.js';
import { isLoopbackUrl } from '../loopback.js';
import { ACCOUNT, newId } from './ledger.js';
import { API_VERSION } from './resources.js';

const TIMEOUT_MS = 15_000;
/** The status of a webhook that got no HTTP answer. */
const UNANSWERED = 0;

interface StripeEvent {
  id: string;
  object: 'event';
  api_version: string;
  created: number;
  type: string;
  data: { object: object };
}

/** Posts Stripe's signed webhooks, one at a time and to this computer only. */
export class Webhooks {
  url: string | null = null;
  /** While this is set, events go to it instead, to be lost, repeated or reordered. */
  intercept: ((event: StripeEvent) => void) | null = null;

  private posting: Promise<unknown> = Promise.resolve();

  announce(type: string, object: object, created: number): void {
    const event: StripeEvent = {
      id: newId('evt'),
      object: 'event',
      api_version: API_VERSION,
      created,
      type,
      data: { object },
    };
    if (this.intercept) this.intercept(event);
    else void this.deliver(event);
  }

  /** Resolves to the HTTP status. */
  deliver(event: StripeEvent): Promise<number> {
    const posted = this.posting.then(() => this.post(JSON.stringify(event, null, 2)));
    this.posting = posted;
    return posted;
  }

  async idle(): Promise<void> {
    let seen;
    while (seen !== this.posting) await (seen = this.posting);
  }

  private async post(body: string): Promise<number> {
    if (!this.url || !isLoopbackUrl(this.url)) return UNANSWERED;
    const time = Math.floor(realNow().getTime() / SECOND);
    const hmac = createHmac('sha256', ACCOUNT.webhookSecret).update(`${time}.${body}`);
    try {
      const response = await fetch(this.url, {
        method: 'POST',
        headers: {
          'Content-Type': 'application/json; charset=utf-8',
          'Stripe-Signature': `t=${time},v1=${hmac.digest('hex')}`,
        },
        body,
        redirect: 'manual',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      await response.arrayBuffer();
      return response.status;
    } catch {
      return UNANSWERED;
    }
  }
}
