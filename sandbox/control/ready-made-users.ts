import { Injectable } from '@nestjs/common';
import { createHash, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { userText } from '../../common/contracts/endpoint.js';
import { toolSchema } from '../../common/contracts/integrations.js';
import { timezoneSchema } from '../../common/contracts/local-time.js';
import { timePreferenceSchema } from '../../common/contracts/preferences.js';
import { answersSchema, NAME_LENGTH } from '../../common/contracts/profile.js';
import { SignInsService } from '../../server/auth/sign-ins.service.js';
import { readSubscriptions } from '../../server/billing/subscription.js';
import { SubscriptionsService } from '../../server/billing/subscriptions.service.js';
import { OnboardingService } from '../../server/onboarding/onboarding.service.js';
import { Database } from '../../server/platform/database/database.js';
import { requirePhone } from '../../server/profiles/phone.js';
import { phoneInUse, ProfilesService } from '../../server/profiles/profiles.service.js';
import { subjectFor } from '../oauth/grants.js';
import { StripeStandIn } from '../stripe/stripe-stand-in.js';
import { AppointedOperators } from './appointed-operators.js';
import { ReadyMadeConnections } from './ready-made-connections.js';

export const readyMadeUserSchema = answersSchema.omit({ productiveWindow: true }).extend({
  name: userText.min(1).max(NAME_LENGTH.most),
  phone: z.string(),
  timezone: timezoneSchema,
  email: z.email().toLowerCase().optional(),
  timePreference: timePreferenceSchema.default('morning'),
  consent: z.boolean().default(true),
  connect: z.array(toolSchema).default([]),
  plan: z.enum(['active', 'trial']).default('active'),
  admin: z.boolean().default(false),
});

/** The start of an id decides a user's offset and phrases, so the same person always gets the same. */
function idFor(email: string): string {
  return createHash('sha256').update(email).digest('hex').slice(0, 8) + randomUUID().slice(8);
}

/** Makes a user who has finished sign-up, through the services that sign-up itself uses. */
@Injectable()
export class ReadyMadeUsers {
  constructor(
    private readonly database: Database,
    private readonly profiles: ProfilesService,
    private readonly onboarding: OnboardingService,
    private readonly subscriptions: SubscriptionsService,
    private readonly stripe: StripeStandIn,
    private readonly signIns: SignInsService,
    private readonly connections: ReadyMadeConnections,
    private readonly operators: AppointedOperators,
  ) {}

  async create(
    request: z.infer<typeof readyMadeUserSchema>,
  ): Promise<{ id: string; token: string }> {
    const { phone: typed, email: given, consent, plan, admin, connect, ...answers } = request;
    const phone = requirePhone(typed);
    const email = given ?? `${phone.slice(1)}@example.com`;

    const user = await this.database.transaction(async () => {
      if (await this.profiles.findByPhone(phone)) throw phoneInUse();
      const identity = { googleId: subjectFor(email), email, name: answers.name, avatarUrl: null };
      const { id } = await this.profiles.findOrCreate({ ...identity, id: idFor(email) });
      await this.onboarding.answer(id, answers);
      await this.onboarding.linkVerifiedPhone(id, phone, consent);
      await this.onboarding.finish(id);
      if (plan === 'active') await this.subscribe(id);
      if (admin) this.database.afterCommit(() => this.operators.append(email));
      return { id, token: await this.signIns.begin(id) };
    });
    await this.connections.connect(user.id, connect);
    return user;
  }

  /** As if they had skipped the trial and paid today, but with no checkout to wait for. */
  private async subscribe(id: string): Promise<void> {
    const { customerId, subscription } = this.stripe.addSubscriber(id);
    await this.subscriptions.setCustomer(id, customerId);
    await this.subscriptions.record(id, readSubscriptions([subscription])[0] ?? null);
  }
}
