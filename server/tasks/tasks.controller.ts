import { Controller } from '@nestjs/common';
import type { InputOf, OutputOf } from '../../common/contracts/endpoint.js';
import { tasksApi } from '../../common/contracts/tasks.js';
import { Input, Route } from '../platform/http/route.js';
import { CurrentUser } from '../profiles/current-user.js';
import { Profile } from '../profiles/profile.entity.js';
import { TaskRecord } from './task-record.js';
import { viewTask } from './task.view.js';
import { TasksService } from './tasks.service.js';

@Controller()
export class TasksController {
  constructor(
    private readonly tasks: TasksService,
    private readonly record: TaskRecord,
  ) {}

  @Route(tasksApi.list)
  async list(
    @CurrentUser() user: Profile,
    @Input() filter: InputOf<typeof tasksApi.list>,
  ): Promise<OutputOf<typeof tasksApi.list>> {
    const [tasks, total] = await this.tasks.page(user.id, filter);
    return { items: tasks.map((task) => viewTask(task, user)), total };
  }

  @Route(tasksApi.progress)
  async progress(@CurrentUser() user: Profile): Promise<OutputOf<typeof tasksApi.progress>> {
    return { days: await this.record.progress(user) };
  }
}
