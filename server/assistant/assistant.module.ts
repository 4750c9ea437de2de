import { Module } from '@nestjs/common';
import { BillingModule } from '../billing/billing.module.js';
import { ConversationsModule } from '../conversations/conversations.module.js';
import { IntegrationsModule } from '../integrations/integrations.module.js';
import { MemoryModule } from './memory/memory.module.js';
import { ProfilesModule } from '../profiles/profiles.module.js';
import { SmsModule } from '../sms/sms.module.js';
import { TasksModule } from '../tasks/tasks.module.js';
import { TimetableModule } from '../scheduler/timetable.module.js';
import { Actions } from './actions/actions.js';
import { AddTasks } from './actions/add-tasks.js';
import { ChangeTasks } from './actions/change-tasks.js';
import { Lookups } from './actions/lookups.js';
import { Personal } from './actions/personal.js';
import { Preferences } from './actions/preferences.js';
import { ErrandsModule } from './errands/errands.module.js';
import { Backgrounds } from './model/backgrounds.js';
import { ModelTurn } from './model/model-turn.js';
import { ModelClient } from './model/model.client.js';
import { Rewrites } from './model/rewrites.js';
import { Summaries } from './model/summaries.js';
import { Speakers } from '../scheduler/wording/speakers.js';
import { StrangerReplies } from './stranger-replies.js';
import { Leases } from './turns/leases.js';
import { Replies } from './turns/replies.js';
import { Situations } from './turns/situations.js';
import { Steps } from './turns/steps.js';
import { Turns } from './turns/turns.js';

@Module({
  imports: [
    BillingModule,
    ConversationsModule,
    ErrandsModule,
    IntegrationsModule,
    MemoryModule,
    ProfilesModule,
    SmsModule,
    TasksModule,
    TimetableModule,
  ],
  providers: [
    ...[Actions, AddTasks, ChangeTasks, Lookups, Personal, Preferences],
    ...[Backgrounds, ModelClient, ModelTurn, Rewrites, Summaries],
    ...[Leases, Replies, Situations, Steps, Turns],
    Speakers,
    StrangerReplies,
  ],
  exports: [Actions, Rewrites, Speakers],
})
export class AssistantModule {}
