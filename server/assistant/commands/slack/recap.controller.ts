import { Controller } from '@nestjs/common';
import type { OutputOf } from '../../../../common/contracts/endpoint.js';
import { recapApi } from '../../../../common/contracts/recap.js';
import { Route } from '../../../platform/http/route.js';
import { CurrentUser } from '../../../profiles/current-user.js';
import type { Profile } from '../../../profiles/profile.entity.js';
import { ProfilesService } from '../../../profiles/profiles.service.js';
import { Recaps } from './recaps.js';

@Controller()
export class RecapController {
  constructor(
    private readonly recaps: Recaps,
    private readonly profiles: ProfilesService,
  ) {}

  @Route(recapApi.get)
  async get(@CurrentUser() user: Profile): Promise<OutputOf<typeof recapApi.get>> {
    const sharing = await this.recaps.sharingOf(user);
    if (!sharing) return { sharing };
    return { sharing: { to: sharing.to.label, example: await this.recaps.word(user, sharing) } };
  }

  @Route(recapApi.stop)
  async stop(@CurrentUser() user: Profile): Promise<object> {
    await this.profiles.withLock(user.id, (profile) => this.recaps.stop(profile));
    return {};
  }
}
