import express from 'express';
import type Stripe from 'stripe';
import { SECOND } from '../../server/platform/local-time.js';
import type { Environment } from '../../server/platform/settings.js';
import { serveOnLoopback, type LoopbackServer } from '../loopback.js';
import { BillingCycle } from './billing-cycle.js';
import { hostedPages } from './hosted-pages.js';
import { ACCOUNT, Ledger, type Rows } from './ledger.js';
import { DAY_SECONDS, subscriptionResource } from './resources.js';
import { stripeApi } from './stripe-api.js';
import type { StripeState } from './stripe-state.js';
import { Webhooks } from './webhooks.js';

const CHECKOUT_LIFETIME = DAY_SECONDS;

interface Options {
  folder: string | null;
  /** Product time, on which trials end and subscriptions renew. */
  now: () => Date;
}

/** Stripe on loopback: its API, its checkout and portal pages, and its webhooks. */
export class StripeStandIn implements StripeState {
  readonly webhooks = new Webhooks();
  readonly ledger: Ledger;
  readonly cycle: BillingCycle;
  failing: RegExp | null = null;

  private server!: LoopbackServer;
  private timer: NodeJS.Timeout | undefined;

  private constructor({ folder, now }: Options) {
    this.ledger = new Ledger(folder);
    const seconds = (): number => Math.floor(now().getTime() / SECOND);
    this.cycle = new BillingCycle(this.ledger, this.webhooks, seconds);
  }

  static async start(options: Options): Promise<StripeStandIn> {
    const standIn = new StripeStandIn(options);
    standIn.server = await serveOnLoopback(
      express.Router().use(stripeApi(standIn), hostedPages(standIn)),
    );
    return standIn;
  }

  get url(): string {
    return this.server.url;
  }

  /** What points the real SDK here. */
  get settings(): Environment {
    return {
      STRIPE_BASE_URL: this.url,
      STRIPE_SECRET_KEY: ACCOUNT.secretKey,
      STRIPE_WEBHOOK_SECRET: ACCOUNT.webhookSecret,
      STRIPE_PRICE_ID: ACCOUNT.priceId,
    };
  }

  get nextDueAt(): Date | null {
    const { nextDueAt } = this.cycle;
    return nextDueAt === Infinity ? null : new Date(nextDueAt * SECOND);
  }

  /** Once the server listens. From here on it also keeps up with a running clock. */
  connect(webhookUrl: string): void {
    this.webhooks.url = webhookUrl;
    this.timer = setInterval(() => this.cycle.catchUp(), SECOND).unref();
  }

  /** Resolves when all that is due has happened and its webhooks have been answered. */
  settle(): Promise<void> {
    this.cycle.catchUp();
    return this.webhooks.idle();
  }

  checkout(id: string): Rows['checkout'] | undefined {
    const checkout = this.ledger.find('checkout', id);
    const hasLapsed =
      checkout?.status === 'open' && this.cycle.now() >= checkout.created + CHECKOUT_LIFETIME;
    return hasLapsed ? { ...checkout, status: 'expired' } : checkout;
  }

  /** A customer who has just paid for a month, made with no request and no webhook. */
  addSubscriber(profileId: string): { customerId: string; subscription: Stripe.Subscription } {
    const customerId = this.cycle.addCustomer({ profileId }).id;
    const subscription = subscriptionResource(this.cycle.subscribe(customerId, null));
    return { customerId, subscription: subscription as Stripe.Subscription };
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.webhooks.url = null;
    await this.webhooks.idle();
    await this.server.close();
  }
}
