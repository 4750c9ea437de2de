import { Controller } from '@nestjs/common';
import { conversationsApi } from '../../common/contracts/conversations.js';
import type { OutputOf } from '../../common/contracts/endpoint.js';
import { Route } from '../platform/http/route.js';
import { CurrentUser } from '../profiles/current-user.js';
import { Profile } from '../profiles/profile.entity.js';
import { UpcomingService } from './upcoming.service.js';

@Controller()
export class UpcomingController {
  constructor(private readonly service: UpcomingService) {}

  @Route(conversationsApi.upcoming)
  async upcoming(
    @CurrentUser() user: Profile,
  ): Promise<OutputOf<typeof conversationsApi.upcoming>> {
    const { texts, cutShortAt } = await this.service.nextDay(user);
    const items = texts.map((text) => ({ ...text, at: text.at.toISOString() }));
    return { items, cutShortAt: cutShortAt?.toISOString() ?? null };
  }
}
