import { Module } from '@nestjs/common';
import { AccountModule } from './account/account.module.js';
import { AdminModule } from './admin/admin.module.js';
import { AssistantModule } from './assistant/assistant.module.js';
import { AuthModule } from './auth/auth.module.js';
import { AutomationsModule } from './scheduler/automations/automations.module.js';
import { BillingModule } from './billing/billing.module.js';
import { CalendarModule } from './integrations/calendar/calendar.module.js';
import { IntegrationsModule } from './integrations/integrations.module.js';
import { MemoryModule } from './assistant/memory/memory.module.js';
import { ModesModule } from './modes/modes.module.js';
import { OnboardingModule } from './onboarding/onboarding.module.js';
import { RecoveryModule } from './conversations/recovery/recovery.module.js';
import { SchedulerModule } from './scheduler/scheduler.module.js';
import { TaskEditsModule } from './tasks/task-edits.module.js';
import { SiteModule } from './platform/site/site.module.js';

@Module({
  imports: [
    AccountModule,
    AdminModule,
    AssistantModule,
    AuthModule,
    AutomationsModule,
    BillingModule,
    CalendarModule,
    IntegrationsModule,
    MemoryModule,
    ModesModule,
    OnboardingModule,
    RecoveryModule,
    SchedulerModule,
    TaskEditsModule,
    SiteModule,
  ],
})
export class AppModule {}
