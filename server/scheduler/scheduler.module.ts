import { Module } from '@nestjs/common';
import { AssistantModule } from '../assistant/assistant.module.js';
import { ConversationsModule } from '../conversations/conversations.module.js';
import { ProfilesModule } from '../profiles/profiles.module.js';
import { TasksModule } from '../tasks/tasks.module.js';
import { TimetableModule } from './timetable.module.js';
import { Scheduler } from './scheduler.js';

@Module({
  imports: [AssistantModule, ConversationsModule, ProfilesModule, TasksModule, TimetableModule],
  providers: [Scheduler],
  exports: [Scheduler],
})
export class SchedulerModule {}
