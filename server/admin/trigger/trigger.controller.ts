import { Controller } from '@nestjs/common';
import { adminApi, type TriggerRunView } from '../../../common/contracts/admin.js';
import type { InputOf } from '../../../common/contracts/endpoint.js';
import { Input, Route } from '../../platform/http/route.js';
import { CurrentUser } from '../../profiles/current-user.js';
import { Profile } from '../../profiles/profile.entity.js';
import { Triggers } from './triggers.js';

@Controller()
export class TriggerController {
  constructor(private readonly triggers: Triggers) {}

  @Route(adminApi.trigger)
  start(
    @CurrentUser() operator: Profile,
    @Input() request: InputOf<typeof adminApi.trigger>,
  ): Promise<TriggerRunView> {
    return this.triggers.start(operator, request);
  }

  @Route(adminApi.triggerRun)
  progress(@Input() { id }: { id: string }): Promise<TriggerRunView> {
    return this.triggers.progress(id);
  }
}
