import { Controller } from '@nestjs/common';
import type { InputOf } from '../../../common/contracts/endpoint.js';
import { goalsApi, type GoalsOverview } from '../../../common/contracts/goals.js';
import type { TaskChange } from '../../../common/contracts/tasks.js';
import { Input, Route } from '../../platform/http/route.js';
import { CurrentUser } from '../../profiles/current-user.js';
import { Profile } from '../../profiles/profile.entity.js';
import { GoalEdits } from './goal-edits.js';
import { GoalViews } from './goal-views.js';

@Controller()
export class GoalsController {
  constructor(
    private readonly views: GoalViews,
    private readonly edits: GoalEdits,
  ) {}

  @Route(goalsApi.overview)
  overview(@CurrentUser() user: Profile): Promise<GoalsOverview> {
    return this.views.overview(user);
  }

  @Route(goalsApi.add)
  add(
    @CurrentUser() user: Profile,
    @Input() input: InputOf<typeof goalsApi.add>,
  ): Promise<TaskChange> {
    return this.edits.add(user.id, input);
  }

  @Route(goalsApi.edit)
  edit(
    @CurrentUser() user: Profile,
    @Input() input: InputOf<typeof goalsApi.edit>,
  ): Promise<TaskChange> {
    return this.edits.edit(user.id, input);
  }

  @Route(goalsApi.addStep)
  addStep(
    @CurrentUser() user: Profile,
    @Input() input: InputOf<typeof goalsApi.addStep>,
  ): Promise<TaskChange> {
    return this.edits.addStep(user.id, input);
  }

  @Route(goalsApi.recordProgress)
  recordProgress(
    @CurrentUser() user: Profile,
    @Input() input: InputOf<typeof goalsApi.recordProgress>,
  ): Promise<TaskChange> {
    return this.edits.recordProgress(user.id, input);
  }

  @Route(goalsApi.addHabit)
  addHabit(
    @CurrentUser() user: Profile,
    @Input() input: InputOf<typeof goalsApi.addHabit>,
  ): Promise<TaskChange> {
    return this.edits.addHabit(user.id, input);
  }

  @Route(goalsApi.editHabit)
  editHabit(
    @CurrentUser() user: Profile,
    @Input() input: InputOf<typeof goalsApi.editHabit>,
  ): Promise<TaskChange> {
    return this.edits.editHabit(user.id, input);
  }

  @Route(goalsApi.markDay)
  markDay(
    @CurrentUser() user: Profile,
    @Input() input: InputOf<typeof goalsApi.markDay>,
  ): Promise<TaskChange> {
    return this.edits.markDay(user.id, input);
  }
}
