import { Controller } from '@nestjs/common';
import type { InputOf, OutputOf } from '../../common/contracts/endpoint.js';
import { profileApi } from '../../common/contracts/profile.js';
import { Clock } from '../platform/clock.js';
import { Input, Route } from '../platform/http/route.js';
import { CurrentUser } from '../profiles/current-user.js';
import { Profile } from '../profiles/profile.entity.js';
import { viewProfile } from '../profiles/profile.view.js';
import { ModesService } from './modes.service.js';

@Controller()
export class ModesController {
  constructor(
    private readonly modes: ModesService,
    private readonly clock: Clock,
  ) {}

  @Route(profileApi.setMode)
  async set(
    @CurrentUser() user: Profile,
    @Input() { mode }: InputOf<typeof profileApi.setMode>,
  ): Promise<OutputOf<typeof profileApi.setMode>> {
    const { profile, smsSent } = await this.modes.choose(user.id, mode);
    return { profile: viewProfile(profile, this.clock.now()), smsSent };
  }
}
