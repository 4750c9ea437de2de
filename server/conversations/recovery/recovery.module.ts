import { Module } from '@nestjs/common';
import { ConversationsModule } from '../conversations.module.js';
import { DraftsModule } from '../../integrations/drafts/drafts.module.js';
import { ProfilesModule } from '../../profiles/profiles.module.js';
import { SchedulerModule } from '../../scheduler/scheduler.module.js';
import { SmsModule } from '../../sms/sms.module.js';
import { TasksModule } from '../../tasks/tasks.module.js';
import { LostConversations } from './lost-conversations.js';
import { LostSchedule } from './lost-schedule.js';
import { Recovery } from './recovery.js';

@Module({
  imports: [
    ConversationsModule,
    DraftsModule,
    ProfilesModule,
    SchedulerModule,
    SmsModule,
    TasksModule,
  ],
  providers: [LostConversations, LostSchedule, Recovery],
})
export class RecoveryModule {}
