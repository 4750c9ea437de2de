import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { PeriodicJob } from '../platform/periodic-job.js';
import { Clock, realNow } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { after, DAY, HOUR, SECOND } from '../platform/local-time.js';
import type { JobType } from '../platform/queue/job.js';
import { Queue } from '../platform/queue/queue.js';
import { LostCustomers } from './lost-customers.js';
import { StripeClient } from './stripe.client.js';
import { SubscriptionsService } from './subscriptions.service.js';

/** Few at a time, to stay well under Stripe's rate limit. */
const REFRESH_PLAN: JobType<{ profileId: string }> = {
  name: 'refresh-plan',
  concurrency: 4,
  retries: 5,
};
/** A look that succeeds sets the next one. If all its retries fail, this brings it round again. */
const TRY_AGAIN_AFTER = HOUR;
const MOST_AT_ONCE = 500;
/** Stripe can resend an event for up to 30 days. */
const EVENTS_KEPT = 30 * DAY;

/** Decides when to look at Stripe: on each new event, and whenever one may have been missed. */
@Injectable()
export class PlanChecks implements OnModuleInit, OnModuleDestroy {
  private readonly checking = new PeriodicJob('Checking plans', () => this.enqueueDue());
  private readonly forgetting = new PeriodicJob('Forgetting Stripe events', () =>
    this.forgetEvents(),
  );

  constructor(
    private readonly database: Database,
    private readonly subscriptions: SubscriptionsService,
    private readonly lost: LostCustomers,
    private readonly stripe: StripeClient,
    private readonly queue: Queue,
    private readonly clock: Clock,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.queue.work(REFRESH_PLAN, ({ profileId }) => this.subscriptions.refresh(profileId));
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.checking.stop(), this.forgetting.stop()]);
  }

  @Interval(30 * SECOND)
  async tick(): Promise<void> {
    if (this.stripe.hasKeys) await this.checking.run();
  }

  @Interval(HOUR)
  tidy(): Promise<void> {
    return this.forgetting.run();
  }

  nextDueAt(): Promise<Date | null> {
    return this.database.value('SELECT min(check_at) FROM billing_accounts');
  }

  /** Events repeat and arrive in any order, so what one says is never used. */
  takeEvent(eventId: string, type: string, customerId: string): Promise<void> {
    return this.database.transaction(async () => {
      const { rowCount } = await this.database.query(
        'INSERT INTO stripe_events VALUES ($1, $2) ON CONFLICT DO NOTHING',
        [eventId, realNow()],
      );
      if (rowCount === 0) return;
      const isKnown = await this.enqueueWhere('customer_id = $2', customerId);
      if (!isKnown) await this.lost.takeEvent(type, customerId);
    });
  }

  private async enqueueDue(): Promise<void> {
    const due = `profile_id IN (SELECT profile_id FROM billing_accounts WHERE check_at <= $2
                 ORDER BY check_at LIMIT ${MOST_AT_ONCE} FOR UPDATE SKIP LOCKED)`;
    await this.database.transaction(() => this.enqueueWhere(due, this.clock.now()));
  }

  /** Says whether any account matched. */
  private async enqueueWhere(condition: string, value: unknown): Promise<boolean> {
    const { rows } = await this.database.query<{ profileId: string }>(
      `UPDATE billing_accounts SET check_at = $1 WHERE ${condition} RETURNING profile_id AS "profileId"`,
      [after(this.clock.now(), TRY_AGAIN_AFTER), value],
    );
    for (const payload of rows) await this.queue.enqueue(REFRESH_PLAN, payload);
    return rows.length > 0;
  }

  private async forgetEvents(): Promise<void> {
    const before = after(realNow(), -EVENTS_KEPT);
    await this.database.query('DELETE FROM stripe_events WHERE received_at < $1', [before]);
  }
}
