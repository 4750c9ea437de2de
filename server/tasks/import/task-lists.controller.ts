import { Controller, Res } from '@nestjs/common';
import type { Response } from 'express';
import type { InputOf, OutputOf } from '../../../common/contracts/endpoint.js';
import { taskListsApi } from '../../../common/contracts/task-lists.js';
import type { TaskChange } from '../../../common/contracts/tasks.js';
import { Input, Route } from '../../platform/http/route.js';
import { CurrentUser } from '../../profiles/current-user.js';
import { Profile } from '../../profiles/profile.entity.js';
import { TaskEditsService } from '../task-edits.service.js';
import { TaskLists } from './task-lists.js';

@Controller()
export class TaskListsController {
  constructor(
    private readonly lists: TaskLists,
    private readonly edits: TaskEditsService,
  ) {}

  @Route(taskListsApi.preview)
  preview(
    @CurrentUser() user: Profile,
    @Input() { content }: InputOf<typeof taskListsApi.preview>,
  ): Promise<OutputOf<typeof taskListsApi.preview>> {
    return this.lists.preview(user, content);
  }

  @Route(taskListsApi.import)
  import(
    @CurrentUser() user: Profile,
    @Input() { tasks }: InputOf<typeof taskListsApi.import>,
  ): Promise<TaskChange> {
    return this.edits.addAll(user.id, tasks);
  }

  @Route(taskListsApi.export)
  async export(
    @CurrentUser() user: Profile,
    @Res({ passthrough: true }) response: Response,
  ): Promise<string> {
    const { fileName, csv } = await this.lists.export(user);
    response.attachment(fileName);
    return csv;
  }
}
