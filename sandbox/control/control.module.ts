import { Module, type DynamicModule } from '@nestjs/common';
import { AuthModule } from '../../server/auth/auth.module.js';
import { BillingModule } from '../../server/billing/billing.module.js';
import { ConversationsModule } from '../../server/conversations/conversations.module.js';
import { IntegrationsModule } from '../../server/integrations/integrations.module.js';
import { OnboardingModule } from '../../server/onboarding/onboarding.module.js';
import { ProfilesModule } from '../../server/profiles/profiles.module.js';
import { SchedulerModule } from '../../server/scheduler/scheduler.module.js';
import { TasksModule } from '../../server/tasks/tasks.module.js';
import { ControlController } from './control.controller.js';
import { MailController } from './mail.controller.js';
import { PhoneScreens } from './phone-screens.js';
import { ReadyMadeConnections } from './ready-made-connections.js';
import { ReadyMadeUsers } from './ready-made-users.js';
import { TimeMachine } from './time-machine.js';
import { ToolEditsController } from './tool-edits.controller.js';
import { ToolViewsController } from './tool-views.controller.js';

@Module({
  imports: [
    AuthModule,
    BillingModule,
    ConversationsModule,
    IntegrationsModule,
    OnboardingModule,
    ProfilesModule,
    SchedulerModule,
    TasksModule,
  ],
  controllers: [ControlController, MailController, ToolEditsController, ToolViewsController],
  providers: [PhoneScreens, ReadyMadeConnections, ReadyMadeUsers, TimeMachine],
})
export class ControlModule {
  /** Each part can then be injected by its class. */
  static with(...parts: object[]): DynamicModule {
    const providers = parts.map((part) => ({ provide: part.constructor, useValue: part }));
    return { module: ControlModule, providers };
  }
}
