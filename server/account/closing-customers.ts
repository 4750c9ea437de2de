import { Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { StripeClient } from '../billing/stripe.client.js';
import { PeriodicJob } from '../platform/periodic-job.js';
import { realNow } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { after, MINUTE } from '../platform/local-time.js';
import { describeError } from '../platform/logging.js';

export interface ClosingCustomer {
  customerId: string;
  checkoutId: string | null;
}

const TRY_AGAIN_AFTER = 5 * MINUTE;
const MOST_AT_ONCE = 20;
const RETURNING = 'RETURNING customer_id AS "customerId", checkout_id AS "checkoutId"';

/**
 * Deletes erased users' Stripe customers, which cancels their subscriptions. It is a table and not a
 * job, because a job runs out of retries and this must never give up. It holds only Stripe's ids.
 */
@Injectable()
export class ClosingCustomers implements OnModuleDestroy {
  private readonly log = new Logger(ClosingCustomers.name);
  private readonly retrying = new PeriodicJob('Closing Stripe customers', () => this.closeDue());

  constructor(
    private readonly database: Database,
    private readonly stripe: StripeClient,
  ) {}

  @Interval(MINUTE)
  async retry(): Promise<void> {
    if (this.stripe.hasKeys) await this.retrying.run();
  }

  onModuleDestroy(): Promise<void> {
    return this.retrying.stop();
  }

  /** Call it in the transaction that erases the user, and `close` once that has committed. */
  async add(profileId: string): Promise<ClosingCustomer[]> {
    const { rows } = await this.database.query<ClosingCustomer>(
      `INSERT INTO closing_customers
       SELECT customer_id, checkout_id, $2 FROM billing_accounts WHERE profile_id = $1 ${RETURNING}`,
      [profileId, after(realNow(), TRY_AGAIN_AFTER)],
    );
    return rows;
  }

  /** Never throws: what fails stays on the list. */
  async close({ customerId, checkoutId }: ClosingCustomer): Promise<void> {
    try {
      await this.stripe.deleteCustomer(customerId);
      if (checkoutId) await this.stripe.closeCheckout(checkoutId);
      await this.database.query('DELETE FROM closing_customers WHERE customer_id = $1', [
        customerId,
      ]);
    } catch (error) {
      const details = { customerId, error: describeError(error) };
      this.log.error(details, "An erased user's Stripe customer is not closed yet");
    }
  }

  private async closeDue(): Promise<void> {
    const { rows } = await this.database.query<ClosingCustomer>(
      `UPDATE closing_customers SET retry_at = $2 WHERE customer_id IN (
         SELECT customer_id FROM closing_customers WHERE retry_at <= $1
         ORDER BY retry_at LIMIT ${MOST_AT_ONCE} FOR UPDATE SKIP LOCKED) ${RETURNING}`,
      [realNow(), after(realNow(), TRY_AGAIN_AFTER)],
    );
    for (const customer of rows) if (!this.retrying.isStopped) await this.close(customer);
  }
}
