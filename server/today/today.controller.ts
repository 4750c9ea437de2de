import { Controller } from '@nestjs/common';
import type { InputOf } from '../../common/contracts/endpoint.js';
import type { TaskChange } from '../../common/contracts/tasks.js';
import { todayApi, type Today } from '../../common/contracts/today.js';
import { Input, Route } from '../platform/http/route.js';
import { CurrentUser } from '../profiles/current-user.js';
import { Profile } from '../profiles/profile.entity.js';
import { DayEdits } from '../tasks/day-edits.js';
import { TodayService } from './today.service.js';

@Controller()
export class TodayController {
  constructor(
    private readonly today: TodayService,
    private readonly edits: DayEdits,
  ) {}

  @Route(todayApi.get)
  get(@CurrentUser() user: Profile): Promise<Today> {
    return this.today.of(user);
  }

  @Route(todayApi.move)
  move(
    @CurrentUser() user: Profile,
    @Input() input: InputOf<typeof todayApi.move>,
  ): Promise<TaskChange> {
    return this.edits.move(user.id, input);
  }

  @Route(todayApi.startFocus)
  startFocus(
    @CurrentUser() user: Profile,
    @Input() input: InputOf<typeof todayApi.startFocus>,
  ): Promise<TaskChange> {
    return this.edits.startFocus(user.id, input);
  }

  @Route(todayApi.stopFocus)
  stopFocus(
    @CurrentUser() user: Profile,
    @Input() input: InputOf<typeof todayApi.stopFocus>,
  ): Promise<TaskChange> {
    return this.edits.stopFocus(user.id, input);
  }

  @Route(todayApi.addWaiting)
  addWaiting(
    @CurrentUser() user: Profile,
    @Input() input: InputOf<typeof todayApi.addWaiting>,
  ): Promise<TaskChange> {
    return this.edits.addWaiting(user.id, input);
  }
}
