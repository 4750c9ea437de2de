import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import type { Repository } from 'typeorm';
import { consentWording } from '../../common/contracts/profile.js';
import { Clock } from '../platform/clock.js';
import { InjectSettings, type Settings } from '../platform/settings.js';
import { ConsentRecord, type ConsentSource } from './consent-record.entity.js';
import type { Profile } from './profile.entity.js';
import { ProfilesService } from './profiles.service.js';

/** Every change to whether we may text someone goes through here, and leaves a record. */
@Injectable()
export class ConsentService {
  constructor(
    @InjectRepository(ConsentRecord) private readonly records: Repository<ConsentRecord>,
    private readonly profiles: ProfilesService,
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
  }

  historyOf(profileId: string): Promise<ConsentRecord[]> {
    return this.records.find({ where: { profileId }, order: { id: 'DESC' } });
  }

  private async record(profile: Profile, granted: boolean, source: ConsentSource): Promise<void> {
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
