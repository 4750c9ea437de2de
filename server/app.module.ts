import { Module, type DynamicModule } from '@nestjs/common';
import { AccountModule } from './account/account.module.js';
import { AdminModule } from './admin/admin.module.js';
import { AssistantModule } from './assistant/assistant.module.js';
import { AuthModule } from './auth/auth.module.js';
import { BillingModule } from './billing/billing.module.js';
import { ConversationsModule } from './conversations/conversations.module.js';
import { IntegrationsModule } from './integrations/integrations.module.js';
import { ModesModule } from './modes/modes.module.js';
import { OnboardingModule } from './onboarding/onboarding.module.js';
import { systemClock, type Clock } from './platform/clock.js';
import { PlatformModule } from './platform/platform.module.js';
import type { Settings } from './platform/settings.js';
import { ProfilesModule } from './profiles/profiles.module.js';
import { RecoveryModule } from './recovery/recovery.module.js';
import { SchedulerModule } from './scheduler/scheduler.module.js';
import { TodayModule } from './today/today.module.js';
import { SmsModule } from './sms/sms.module.js';
import { TasksModule } from './tasks/tasks.module.js';

@Module({
  imports: [
    AccountModule,
    AdminModule,
    AssistantModule,
    AuthModule,
    BillingModule,
    ConversationsModule,
    IntegrationsModule,
    ModesModule,
    OnboardingModule,
    ProfilesModule,
    RecoveryModule,
    SchedulerModule,
    TodayModule,
    SmsModule,
    TasksModule,
  ],
})
export class AppModule {
  static forRoot(settings: Settings, clock: Clock = systemClock): DynamicModule {
    return { module: AppModule, imports: [PlatformModule.forRoot(settings, clock)] };
  }
}
