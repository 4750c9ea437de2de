import { Controller } from '@nestjs/common';
import type { InputOf, OutputOf } from '../../../common/contracts/endpoint.js';
import { memoryApi } from '../../../common/contracts/memory.js';
import { ApiError } from '../../platform/http/api-error.js';
import { Input, Route } from '../../platform/http/route.js';
import { CurrentUser } from '../../profiles/current-user.js';
import { Profile } from '../../profiles/profile.entity.js';
import { ProfilesService } from '../../profiles/profiles.service.js';
import { MemoryService } from './memory.service.js';

@Controller()
export class MemoryController {
  constructor(
    private readonly memory: MemoryService,
    private readonly profiles: ProfilesService,
  ) {}

  @Route(memoryApi.get)
  async get(@CurrentUser() user: Profile): Promise<OutputOf<typeof memoryApi.get>> {
    const facts = await this.memory.facts(user.id);
    const summary = await this.memory.summary(user.id);
    return {
      facts: facts
        .reverse()
        .map(({ id, text, createdAt }) => ({ id, text, createdAt: createdAt.toISOString() })),
      summary: summary?.text ? summary.text : null,
    };
  }

  @Route(memoryApi.forgetFact)
  async forgetFact(
    @CurrentUser() user: Profile,
    @Input() { id }: InputOf<typeof memoryApi.forgetFact>,
  ): Promise<object> {
    const fact = await this.profiles.withLock(user.id, () => this.memory.forget(user.id, id));
    if (!fact) throw new ApiError(404, 'not_found', 'That is already forgotten.');
    return {};
  }

  @Route(memoryApi.forgetSummary)
  async forgetSummary(@CurrentUser() user: Profile): Promise<object> {
    await this.profiles.withLock(user.id, () => this.memory.clearSummary(user.id));
    return {};
  }
}
