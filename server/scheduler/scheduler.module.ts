import { Module } from '@nestjs/common';
import { AssistantModule } from '../assistant/assistant.module.js';
import { ConversationsModule } from '../conversations/conversations.module.js';
import { IntegrationsModule } from '../integrations/integrations.module.js';
import { ProfilesModule } from '../profiles/profiles.module.js';
import { TasksModule } from '../tasks/tasks.module.js';
import { AutomationsController } from './automations/automations.controller.js';
import { AutomationsService } from './automations/automations.service.js';
import { MeetingAlertsService } from './automations/meeting-alerts.service.js';
import { RepeatingReminders } from './automations/repeating-reminders.js';
import { RoutinesService } from './automations/routines.service.js';
import { TimetableModule } from './timetable.module.js';
import { Scheduler } from './scheduler.js';

@Module({
  imports: [
    AssistantModule,
    ConversationsModule,
    IntegrationsModule,
    ProfilesModule,
    TasksModule,
    TimetableModule,
  ],
  controllers: [AutomationsController],
  providers: [
    AutomationsService,
    MeetingAlertsService,
    RepeatingReminders,
    RoutinesService,
    Scheduler,
  ],
  exports: [Scheduler],
})
export class SchedulerModule {}
