import { Module } from '@nestjs/common';
import { BillingModule } from '../billing/billing.module.js';
import { ConversationsModule } from '../conversations/conversations.module.js';
import { ProfilesModule } from '../profiles/profiles.module.js';
import { SchedulerModule } from '../scheduler/scheduler.module.js';
import { SmsModule } from '../sms/sms.module.js';
import { TasksModule } from '../tasks/tasks.module.js';
import { OnboardingController } from './onboarding.controller.js';
import { OnboardingService } from './onboarding.service.js';

@Module({
  imports: [
    SchedulerModule,
    BillingModule,
    ConversationsModule,
    ProfilesModule,
    SmsModule,
    TasksModule,
  ],
  controllers: [OnboardingController],
  providers: [OnboardingService],
  exports: [OnboardingService],
})
export class OnboardingModule {}
