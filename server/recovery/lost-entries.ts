import { Injectable } from '@nestjs/common';
import { Erasure } from '../account/erasure.js';
import { Outbox } from '../conversations/outbox.js';
import { Strangers } from '../conversations/strangers.js';
import { unlessErased } from '../platform/erased-profile.js';
import { Heartbeat } from '../platform/heartbeat.js';
import { Journal, type MissingEntry } from '../platform/journal/journal.js';
import { ConsentService } from '../profiles/consent.service.js';
import type { Profile } from '../profiles/profile.entity.js';
import { ProfilesService } from '../profiles/profiles.service.js';
import { LossNotices } from './loss-notices.js';

/** Acts on what the journal holds and a restored database does not. */
@Injectable()
export class LostEntries {
  constructor(
    private readonly journal: Journal,
    private readonly heartbeat: Heartbeat,
    private readonly profiles: ProfilesService,
    private readonly consent: ConsentService,
    private readonly outbox: Outbox,
    private readonly strangers: Strangers,
    private readonly erasure: Erasure,
    private readonly notices: LossNotices,
  ) {}

  async apply(entries: readonly MissingEntry[]): Promise<void> {
    const lastBeat = await this.heartbeat.lastBeatAt();
    for (const entry of entries) {
      if (entry.kind === 'erasure') {
        await this.erasure.erase(entry.profileId);
        continue;
      }
      await this.profiles
        .withLock(entry.profileId, async (profile) => {
          if (!(await this.journal.takeBack(entry))) return;
          if (entry.kind === 'consent') return this.reinstateConsent(profile, entry);
          const backedUpAt = lastBeat && lastBeat < entry.at ? lastBeat : entry.at;
          await this.notices.tellLater(profile.id, backedUpAt);
        })
        .catch(unlessErased);
    }
  }

  private async reinstateConsent(profile: Profile, { details }: MissingEntry): Promise<void> {
    const { phone } = profile;
    await this.consent.reinstate(profile, details);
    if (!profile.optedOutAt) return;
    await this.outbox.withdrawAll(profile);
    if (phone && !profile.phone) await this.strangers.setOptOut(phone, profile.optedOutAt);
  }
}
