import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { Repository } from 'typeorm';
import { z } from 'zod';
import { consentWording } from '../../common/contracts/profile.js';
import { Clock } from '../platform/clock.js';
import { hashOf, Journal } from '../platform/journal/journal.js';
import { InjectSettings, type Settings } from '../platform/settings.js';
import { CONSENT_SOURCES, ConsentRecord, type ConsentSource } from './consent-record.entity.js';
import type { Profile } from './profile.entity.js';
import { ProfilesService } from './profiles.service.js';

const journalledSchema = z.object({
  numberHash: z.string(),
  smsConsent: z.boolean(),
  isOptedOut: z.boolean(),
  source: z.enum(CONSENT_SOURCES),
});

/** With the id, which the journal does not hold, so that trying every number finds nothing. */
const numberHashOf = ({ id, phone }: Profile): string => hashOf(`${id}${phone ?? ''}`);

/** Every change to whether we may text someone goes through here, and leaves a record. */
@Injectable()
export class ConsentService {
  constructor(
    @InjectRepository(ConsentRecord) private readonly records: Repository<ConsentRecord>,
    private readonly profiles: ProfilesService,
    private readonly journal: Journal,
    private readonly clock: Clock,
    @InjectSettings() private readonly settings: Settings,
  ) {}

  /** The consent box, or a first text. Neither undoes an opt-out. */
  async set(profile: Profile, granted: boolean, source: ConsentSource): Promise<void> {
    if (profile.smsConsent === granted) return;
    await this.profiles.change(profile, { smsConsent: granted });
    await this.record(profile, granted, source);
  }

  async optOut(profile: Profile, source: ConsentSource): Promise<void> {
    if (profile.optedOutAt) return;
    await this.profiles.change(profile, { optedOutAt: this.clock.now() });
    await this.record(profile, false, source);
  }

  async optIn(profile: Profile): Promise<void> {
    await this.profiles.change(profile, { optedOutAt: null, smsConsent: true });
    await this.record(profile, true, 'keyword');
  }

  /** Frees a number for another account. Consent was for that number, so it ends; an opt-out stays. */
  async releasePhone(profile: Profile): Promise<void> {
    await this.set(profile, false, 'operator');
    await this.profiles.change(profile, { phone: null, unreachableAt: null });
    await this.addToJournal(profile, 'operator');
  }

  /** Puts back what the journal last knew, in a restored database. */
  async reinstate(profile: Profile, details: unknown): Promise<void> {
    const { numberHash, smsConsent, isOptedOut, source } = journalledSchema.parse(details);
    const isSameNumber = numberHash === numberHashOf(profile);
    const [had, has] = [
      profile.smsConsent && !profile.optedOutAt,
      isSameNumber && smsConsent && !isOptedOut,
    ];
    if (had !== has) await this.addRecord(profile, has, source);
    await this.profiles.change(profile, {
      smsConsent: isSameNumber && smsConsent,
      // What they said of another number does not end this one's opt-out.
      ...(isSameNumber && { optedOutAt: null }),
      ...(isOptedOut && { optedOutAt: profile.optedOutAt ?? this.clock.now() }),
      ...(!isSameNumber && { phone: null, unreachableAt: null }),
    });
  }

  historyOf(profileId: string): Promise<ConsentRecord[]> {
    return this.records.find({ where: { profileId }, order: { id: 'DESC' } });
  }

  private async record(profile: Profile, granted: boolean, source: ConsentSource): Promise<void> {
    await this.addRecord(profile, granted, source);
    await this.addToJournal(profile, source);
  }

  private addToJournal(profile: Profile, source: ConsentSource): Promise<void> {
    return this.journal.record(profile.id, 'consent', {
      numberHash: numberHashOf(profile),
      smsConsent: profile.smsConsent,
      isOptedOut: Boolean(profile.optedOutAt),
      source,
    } satisfies z.infer<typeof journalledSchema>);
  }

  private async addRecord(
    profile: Profile,
    granted: boolean,
    source: ConsentSource,
  ): Promise<void> {
    if (!profile.phone) return;
    await this.records.insert({
      profileId: profile.id,
      phone: profile.phone,
      granted,
      source,
      wording: granted ? consentWording(this.settings.PRODUCT_NAME) : null,
      recordedAt: this.clock.now(),
    });
  }
}
