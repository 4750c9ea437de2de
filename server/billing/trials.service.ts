import { Injectable, type OnModuleInit } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { Clock } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import type { Profile } from '../profiles/profile.entity.js';
import { ProfilesService } from '../profiles/profiles.service.js';
import { trialFrom } from './plan-rules.js';
import { StripeClient } from './stripe.client.js';

const FREE = {
  planStatus: 'free',
  accessUntil: null,
  trialEndsAt: null,
  planNoticeAt: null,
  isPaying: false,
} as const;

/** Who is on a trial and who is free, which depends on whether the install has Stripe keys. */
@Injectable()
export class TrialsService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly profiles: ProfilesService,
    private readonly stripe: StripeClient,
    private readonly clock: Clock,
  ) {}

  /** The plan of someone who finishes sign-up now. */
  firstPlan(): Partial<Profile> {
    return this.stripe.hasKeys ? trialFrom(this.clock.now()) : FREE;
  }

  /** Keys only come and go with a restart. Whoever was free until now gets a whole trial. */
  onModuleInit(): Promise<void> {
    const now = this.clock.now();
    return this.database.transaction(async () => {
      const affected = await this.profiles.changeAll(
        { planStatus: this.stripe.hasKeys ? 'free' : Not('free'), onboardedAt: Not(IsNull()) },
        this.firstPlan(),
      );
      // Stripe went on billing while the keys were away.
      if (!affected || !this.stripe.hasKeys) return;
      await this.database.query('UPDATE billing_accounts SET check_at = $1', [now]);
    });
  }
}
