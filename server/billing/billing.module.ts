import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ProfilesModule } from '../profiles/profiles.module.js';
import { BillingAccount } from './billing-account.entity.js';
import { BillingController } from './billing.controller.js';
import { CheckoutsService } from './checkouts.service.js';
import { LostCustomers } from './lost-customers.js';
import { PlanChecks } from './plan-checks.js';
import { StripeWebhookController } from './stripe-webhook.controller.js';
import { StripeClient } from './stripe.client.js';
import { SubscriptionsService } from './subscriptions.service.js';
import { TrialsService } from './trials.service.js';
import { UsageService } from './usage/usage.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([BillingAccount]), ProfilesModule],
  controllers: [BillingController, StripeWebhookController],
  providers: [
    CheckoutsService,
    LostCustomers,
    PlanChecks,
    StripeClient,
    SubscriptionsService,
    TrialsService,
    UsageService,
  ],
  exports: [
    LostCustomers,
    PlanChecks,
    StripeClient,
    SubscriptionsService,
    TrialsService,
    UsageService,
  ],
})
export class BillingModule {}
