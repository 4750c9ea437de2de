import { Controller } from '@nestjs/common';
import type { InputOf } from '../../common/contracts/endpoint.js';
import { profileApi, type ProfileView } from '../../common/contracts/profile.js';
import { settingsApi } from '../../common/contracts/settings.js';
import { Clock } from '../platform/clock.js';
import { Input, Route } from '../platform/http/route.js';
import { CurrentUser } from './current-user.js';
import { Profile } from './profile.entity.js';
import { viewProfile } from './profile.view.js';
import { SettingsService } from './settings.service.js';

@Controller()
export class ProfilesController {
  constructor(
    private readonly settings: SettingsService,
    private readonly clock: Clock,
  ) {}

  @Route(profileApi.get)
  get(@CurrentUser() user: Profile): ProfileView {
    return viewProfile(user, this.clock.now());
  }

  @Route(settingsApi.update)
  async update(
    @CurrentUser() user: Profile,
    @Input() input: InputOf<typeof settingsApi.update>,
  ): Promise<ProfileView> {
    return viewProfile(await this.settings.update(user.id, input), this.clock.now());
  }

  @Route(settingsApi.pause)
  async pause(
    @CurrentUser() user: Profile,
    @Input() input: InputOf<typeof settingsApi.pause>,
  ): Promise<ProfileView> {
    return viewProfile(await this.settings.setPause(user.id, input), this.clock.now());
  }
}
