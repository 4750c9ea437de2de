import { Body, Controller, Headers, HttpCode, Post } from '@nestjs/common';
import { Public } from '../platform/http/route.js';
import { PlanChecks } from './plan-checks.js';
import { STRIPE_EVENTS, STRIPE_WEBHOOK_PATH } from './stripe-events.js';
import { StripeClient } from './stripe.client.js';

@Public()
@Controller()
export class StripeWebhookController {
  constructor(
    private readonly stripe: StripeClient,
    private readonly checks: PlanChecks,
  ) {}

  /** The body arrives as bytes, since the signature is of exactly those. */
  @Post(STRIPE_WEBHOOK_PATH)
  @HttpCode(200)
  async receive(
    @Body() body: Buffer | undefined,
    @Headers('stripe-signature') signature = '',
  ): Promise<{ received: true }> {
    const { id, type, data } = await this.stripe.verifyEvent(body ?? Buffer.alloc(0), signature);
    const customer =
      STRIPE_EVENTS.includes(type) && 'customer' in data.object && data.object.customer;
    if (typeof customer === 'string') await this.checks.takeEvent(id, type, customer);
    return { received: true };
  }
}
