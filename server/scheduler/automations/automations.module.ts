import { Module } from '@nestjs/common';
import { IntegrationsModule } from '../../integrations/integrations.module.js';
import { ProfilesModule } from '../../profiles/profiles.module.js';
import { TasksModule } from '../../tasks/tasks.module.js';
import { AutomationsController } from './automations.controller.js';
import { AutomationsService } from './automations.service.js';
import { MeetingAlertsService } from './meeting-alerts.service.js';
import { RepeatingReminders } from './repeating-reminders.js';
import { RoutinesService } from './routines.service.js';

@Module({
  imports: [IntegrationsModule, ProfilesModule, TasksModule],
  controllers: [AutomationsController],
  providers: [AutomationsService, MeetingAlertsService, RepeatingReminders, RoutinesService],
})
export class AutomationsModule {}
