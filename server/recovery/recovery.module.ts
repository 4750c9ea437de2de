import { Module } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountModule } from '../account/account.module.js';
import { TriggerRun } from '../admin/trigger/trigger-run.entity.js';
import { BillingModule } from '../billing/billing.module.js';
import { ConversationsModule } from '../conversations/conversations.module.js';
import { IntegrationsModule } from '../integrations/integrations.module.js';
import { ProfilesModule } from '../profiles/profiles.module.js';
import { SchedulerModule } from '../scheduler/scheduler.module.js';
import { SmsModule } from '../sms/sms.module.js';
import { TasksModule } from '../tasks/tasks.module.js';
import { LossNotices } from './loss-notices.js';
import { LostConversations } from './lost-conversations.js';
import { LostEntries } from './lost-entries.js';
import { LostSchedule } from './lost-schedule.js';
import { Recovery } from './recovery.js';
import { WebChangesInterceptor } from './web-changes.interceptor.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([TriggerRun]),
    AccountModule,
    BillingModule,
    ConversationsModule,
    IntegrationsModule,
    ProfilesModule,
    SchedulerModule,
    SmsModule,
    TasksModule,
  ],
  providers: [
    LossNotices,
    LostConversations,
    LostEntries,
    LostSchedule,
    Recovery,
    { provide: APP_INTERCEPTOR, useClass: WebChangesInterceptor },
  ],
})
export class RecoveryModule {}
