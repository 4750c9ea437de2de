import { Injectable, Logger } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { Repository } from 'typeorm';
import { Clock } from '../platform/clock.js';
import { ApiError } from '../platform/http/api-error.js';
import { describeError } from '../platform/logging.js';
import { Profile } from '../profiles/profile.entity.js';
import { ProfilesService } from '../profiles/profiles.service.js';
import { BillingAccount } from './billing-account.entity.js';
import { canCheckout, freeTimeLeft, nextCheckAt } from './plan-rules.js';
import { isMissingCustomer, StripeClient } from './stripe.client.js';
import { SubscriptionsService } from './subscriptions.service.js';

/** Sends a user to Stripe's pages. `backTo` has a query, to which the outcome is added. */
@Injectable()
export class CheckoutsService {
  private readonly log = new Logger(CheckoutsService.name);

  constructor(
    @InjectRepository(BillingAccount) private readonly accounts: Repository<BillingAccount>,
    private readonly profiles: ProfilesService,
    private readonly subscriptions: SubscriptionsService,
    private readonly stripe: StripeClient,
    private readonly clock: Clock,
  ) {}

  async ownerOf(payCode: string): Promise<Profile> {
    const owner = await this.profiles.findByPayCode(payCode);
    if (owner) return owner;
    throw new ApiError(404, 'unknown_link', 'This link is not complete, or its account is gone.');
  }

  openCheckout({ id, planStatus }: Profile, backTo: string): Promise<string> {
    if (planStatus === 'free')
      throw new ApiError(409, 'nothing_to_pay', 'There is nothing to pay.');
    return this.explainingFailure(async () => {
      const known = (await this.subscriptions.accountOf(id))?.customerId;
      try {
        return await this.checkoutAs(id, known ?? (await this.newCustomer(id, null)), backTo);
      } catch (error) {
        if (!known || !isMissingCustomer(error)) throw error;
        return this.checkoutAs(id, await this.newCustomer(id, known), backTo);
      }
    });
  }

  async openPortal({ id }: Profile, backTo: string): Promise<string> {
    const account = await this.subscriptions.accountOf(id);
    if (!account) throw new ApiError(409, 'not_subscribed', 'There is no subscription to manage.');
    return this.explainingFailure(() =>
      this.stripe.openPortal(account.customerId, `${backTo}&from=portal`),
    );
  }

  private async newCustomer(profileId: string, replacing: string | null): Promise<string> {
    const customerId = await this.stripe.createCustomer(profileId, replacing);
    await this.subscriptions.setCustomer(profileId, customerId);
    return customerId;
  }

  private async checkoutAs(profileId: string, customerId: string, backTo: string): Promise<string> {
    // They may have paid a moment ago, in another tab.
    await this.subscriptions.refresh(profileId);
    const profile = await this.profiles.get(profileId);
    const account = await this.subscriptions.accountOf(profileId);
    if (!canCheckout(profile, account, this.clock.now())) {
      throw new ApiError(409, 'already_subscribed', 'You already have a subscription.');
    }
    // It is unpaid, and Stripe's retries could otherwise charge them for it as well.
    if (account?.subscriptionId) {
      await this.stripe.cancel(account.subscriptionId);
      await this.subscriptions.refresh(profileId);
    }

    const { id, url } = await this.stripe.openCheckout({
      profileId,
      customerId,
      freeTime: freeTimeLeft(profile, this.clock.now()),
      successUrl: `${backTo}&from=checkout`,
      cancelUrl: backTo,
    });
    const earlier = await this.remember(profileId, id);
    // If that one does get paid too, the next refresh refunds and cancels the later subscription.
    if (earlier)
      await this.stripe.closeCheckout(earlier).catch((error: unknown) => this.report(error));
    return url;
  }

  /** Returns the checkout that this one replaces. Under the lock, so each is replaced exactly once. */
  private remember(profileId: string, checkoutId: string): Promise<string | null> {
    return this.profiles.withLock(profileId, async (profile) => {
      const account = await this.accounts.findOneByOrFail({ profileId });
      const opened = { checkoutId, checkoutOpenedAt: this.clock.now() };
      const checkAt = nextCheckAt(profile, { ...account, ...opened }, opened.checkoutOpenedAt);
      await this.accounts.update({ profileId }, { ...opened, checkAt });
      return account.checkoutId;
    });
  }

  private async explainingFailure(open: () => Promise<string>): Promise<string> {
    try {
      return await open();
    } catch (error) {
      if (error instanceof ApiError) throw error;
      this.report(error);
      const message = "We couldn't open the payment page. Nothing was charged. Please try again.";
      throw new ApiError(502, 'stripe_unavailable', message);
    }
  }

  private report(error: unknown): void {
    this.log.error({ error: describeError(error) }, 'A call to Stripe failed');
  }
}
