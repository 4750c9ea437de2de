import { Module } from '@nestjs/common';
import { AssistantModule } from '../assistant/assistant.module.js';
import { BillingModule } from '../billing/billing.module.js';
import { ConversationsModule } from '../conversations/conversations.module.js';
import { ProfilesModule } from '../profiles/profiles.module.js';
import { SmsModule } from '../sms/sms.module.js';
import { TasksModule } from '../tasks/tasks.module.js';
import { TimetableModule } from '../scheduler/timetable.module.js';
import { OnboardingController } from './onboarding.controller.js';
import { OnboardingService } from './onboarding.service.js';

@Module({
  imports: [
    AssistantModule,
    BillingModule,
    ConversationsModule,
    ProfilesModule,
    SmsModule,
    TasksModule,
    TimetableModule,
  ],
  controllers: [OnboardingController],
  providers: [OnboardingService],
  exports: [OnboardingService],
})
export class OnboardingModule {}
