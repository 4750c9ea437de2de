import type { BillingCycle } from './billing-cycle.js';
import type { Ledger, Rows } from './ledger.js';
import type { Webhooks } from './webhooks.js';

/** What the API and the hosted pages share. */
export interface StripeState {
  readonly url: string;
  readonly ledger: Ledger;
  readonly cycle: BillingCycle;
  readonly webhooks: Webhooks;
  /** API requests whose `METHOD /path` fits this get a 500. */
  readonly failing: RegExp | null;
  checkout(id: string): Rows['checkout'] | undefined;
}
