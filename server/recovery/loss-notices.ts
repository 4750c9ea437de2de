import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Outbox } from '../conversations/outbox.js';
import { formatMoment } from '../language/wording/times.js';
import { Clock, realNow } from '../platform/clock.js';
import { after, elapsed } from '../platform/local-time.js';
import type { JobType } from '../platform/queue/job.js';
import { Queue } from '../platform/queue/queue.js';
import type { Profile } from '../profiles/profile.entity.js';
import { ProfilesService } from '../profiles/profiles.service.js';

/** Keeps a bare "yes" from answering the last question that the backup knows of. */
export const NO_QUESTION = { ask: null, taskIds: [], listed: [] };

const TELL_OF_LOSS: JobType<{ profileId: string; backedUpAt: string }> = {
  name: 'tell-of-loss',
  concurrency: 2,
  retries: 5,
};

export function inProductTime(real: Date, clock: Clock): Date {
  return after(clock.now(), -elapsed(real, realNow()));
}

/** Tells a user, once for each restore, that it has lost changes of theirs. */
@Injectable()
export class LossNotices implements OnModuleInit {
  constructor(
    private readonly profiles: ProfilesService,
    private readonly outbox: Outbox,
    private readonly queue: Queue,
    private readonly clock: Clock,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.queue.work(TELL_OF_LOSS, ({ profileId, backedUpAt }) =>
      this.profiles.withLock(profileId, (profile) => this.tell(profile, new Date(backedUpAt))),
    );
  }

  /** Jobs wait for the catch-up, so this comes after the texts that it puts back. */
  tellLater(profileId: string, backedUpAt: Date): Promise<void> {
    return this.queue.enqueue(TELL_OF_LOSS, { profileId, backedUpAt: backedUpAt.toISOString() });
  }

  async tell(profile: Profile, backedUpAt: Date): Promise<void> {
    const from = inProductTime(backedUpAt, this.clock);
    const moment = formatMoment(from, profile.timezone, this.clock.now());
    const body = `Sorry, I had to go back to a backup, and lost any changes you made after ${moment}. Text LIST to see what I have, and send me anything that's missing.`;
    await this.outbox.add(
      profile,
      { body, prompt: NO_QUESTION },
      {
        kind: 'notice',
        purpose: 'notice',
        // With texts off, it need not wait out quiet hours.
        channel: profile.smsConsent && !profile.optedOutAt ? 'sms' : 'web',
        onceKey: `restore:${backedUpAt.toISOString()}`,
      },
    );
  }
}
