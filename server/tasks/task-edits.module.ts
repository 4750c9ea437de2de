import { Module } from '@nestjs/common';
import { AssistantModule } from '../assistant/assistant.module.js';
import { ProfilesModule } from '../profiles/profiles.module.js';
import { TasksModule } from './tasks.module.js';
import { TaskEditsController } from './task-edits.controller.js';
import { TaskEditsService } from './task-edits.service.js';
import { TaskListsController } from './import/task-lists.controller.js';
import { TaskLists } from './import/task-lists.js';

@Module({
  imports: [AssistantModule, ProfilesModule, TasksModule],
  controllers: [TaskEditsController, TaskListsController],
  providers: [TaskEditsService, TaskLists],
})
export class TaskEditsModule {}
