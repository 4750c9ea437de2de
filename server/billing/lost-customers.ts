import { Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { isDeepStrictEqual } from 'node:util';
import type { Repository } from 'typeorm';
import { Database } from '../platform/database/database.js';
import { unlessErased } from '../platform/erased-profile.js';
import type { JobType } from '../platform/queue/job.js';
import { Queue } from '../platform/queue/queue.js';
import { BillingAccount } from './billing-account.entity.js';
import { accountAfter } from './plan-rules.js';
import { StripeClient } from './stripe.client.js';
import { SubscriptionsService } from './subscriptions.service.js';

/** With no customer, it is for all of them. The retries span about a day. */
const FIND_CUSTOMERS: JobType<{ customerId?: string }> = {
  name: 'find-customers',
  concurrency: 2,
  retries: 16,
};

/** Finds what Stripe knows and a restored database does not, by each customer's `metadata.profileId`. */
@Injectable()
export class LostCustomers implements OnModuleInit {
  private readonly log = new Logger(LostCustomers.name);

  constructor(
    @InjectRepository(BillingAccount) private readonly accounts: Repository<BillingAccount>,
    private readonly database: Database,
    private readonly subscriptions: SubscriptionsService,
    private readonly stripe: StripeClient,
    private readonly queue: Queue,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.queue.work(FIND_CUSTOMERS, ({ customerId }) =>
      customerId ? this.find(customerId) : this.catchUp(),
    );
  }

  catchUpLater(): Promise<void> {
    return this.queue.enqueue(FIND_CUSTOMERS, {});
  }

  /** For a customer whom no account has. */
  async takeEvent(type: string, customerId: string): Promise<void> {
    // Every erasure ends with this event, and must leave no job that names the customer.
    const isEnding = type === 'customer.subscription.deleted';
    if (isEnding && !(await this.unmatched()).includes(customerId)) return;
    await this.queue.enqueue(FIND_CUSTOMERS, { customerId });
  }

  /** Stripe's ids of those who are billed and have no account to cancel from. */
  async unmatched(): Promise<string[]> {
    const { rows } = await this.database.query<{ id: string }>(
      'SELECT customer_id AS id FROM unmatched_customers ORDER BY 1',
    );
    return rows.map(({ id }) => id);
  }

  /** Reads every running subscription, and looks closer only where it differs from what we hold. */
  async catchUp(): Promise<void> {
    if (!this.stripe.hasKeys) return;
    const accounts = new Map((await this.accounts.find()).map((each) => [each.customerId, each]));
    const running = await this.stripe.runningSubscriptions();
    for (const customerId of new Set([...running.keys(), ...(await this.unmatched())])) {
      if (!accounts.has(customerId)) await this.find(customerId).catch(unlessErased);
    }
    for (const [customerId, account] of accounts) {
      const subscription = running.get(customerId);
      const agrees = subscription
        ? isDeepStrictEqual(accountAfter(account, subscription), { ...account })
        : !account.subscriptionId;
      if (!agrees) await this.subscriptions.refresh(account.profileId).catch(unlessErased);
    }
  }

  private async find(customerId: string): Promise<void> {
    if (!this.stripe.hasKeys) return;
    // With none, it has been deleted, or belongs to something else that the Stripe account sells.
    const profileId = await this.stripe.profileIdOf(customerId);
    const theirs = profileId ? await this.stripe.subscriptionsOf(customerId) : [];
    if (profileId && theirs.some(({ state }) => state !== 'ended')) {
      if (!(await this.attach(profileId, customerId))) return this.report(customerId);
      await this.subscriptions.refresh(profileId);
    }
    await this.database.query('DELETE FROM unmatched_customers WHERE customer_id = $1', [
      customerId,
    ]);
  }

  /** Never in place of a customer who is paying too. */
  private async attach(profileId: string, customerId: string): Promise<boolean> {
    const { rowCount } = await this.database.query(
      `INSERT INTO billing_accounts AS account (profile_id, customer_id)
       SELECT id, $2 FROM profiles WHERE id::text = $1
       ON CONFLICT (profile_id) DO UPDATE SET customer_id = $2
       WHERE account.subscription_id IS NULL OR account.customer_id = $2`,
      [profileId, customerId],
    );
    return rowCount === 1;
  }

  private async report(customerId: string): Promise<void> {
    const { rowCount } = await this.database.query(
      'INSERT INTO unmatched_customers VALUES ($1) ON CONFLICT DO NOTHING',
      [customerId],
    );
    if (rowCount) this.log.error({ customerId }, 'A Stripe customer pays and has no account');
  }
}
