import { Controller } from '@nestjs/common';
import type { InputOf, OutputOf } from '../../common/contracts/endpoint.js';
import { tasksApi, type TaskChange } from '../../common/contracts/tasks.js';
import { Input, Route } from '../platform/http/route.js';
import { CurrentUser } from '../profiles/current-user.js';
import { Profile } from '../profiles/profile.entity.js';
import { TaskEditsService } from './task-edits.service.js';

@Controller()
export class TaskEditsController {
  constructor(private readonly edits: TaskEditsService) {}

  @Route(tasksApi.add)
  add(
    @CurrentUser() user: Profile,
    @Input() { text }: InputOf<typeof tasksApi.add>,
  ): Promise<TaskChange> {
    return this.edits.add(user.id, text);
  }

  @Route(tasksApi.edit)
  edit(
    @CurrentUser() user: Profile,
    @Input() edit: InputOf<typeof tasksApi.edit>,
  ): Promise<TaskChange> {
    return this.edits.edit(user.id, edit);
  }

  @Route(tasksApi.complete)
  complete(
    @CurrentUser() user: Profile,
    @Input() { id }: InputOf<typeof tasksApi.complete>,
  ): Promise<TaskChange> {
    return this.edits.complete(user.id, id);
  }

  @Route(tasksApi.drop)
  drop(
    @CurrentUser() user: Profile,
    @Input() { id }: InputOf<typeof tasksApi.drop>,
  ): Promise<TaskChange> {
    return this.edits.drop(user.id, id);
  }

  @Route(tasksApi.reopen)
  reopen(
    @CurrentUser() user: Profile,
    @Input() { id }: InputOf<typeof tasksApi.reopen>,
  ): Promise<TaskChange> {
    return this.edits.reopen(user.id, id);
  }

  @Route(tasksApi.undo)
  async undo(
    @CurrentUser() user: Profile,
    @Input() { id }: InputOf<typeof tasksApi.undo>,
  ): Promise<OutputOf<typeof tasksApi.undo>> {
    await this.edits.undo(user.id, id);
    return {};
  }
}
