import { Module } from '@nestjs/common';
import { ConversationsModule } from '../../conversations/conversations.module.js';
import { IntegrationsModule } from '../../integrations/integrations.module.js';
import { ProfilesModule } from '../../profiles/profiles.module.js';
import { TasksModule } from '../../tasks/tasks.module.js';
import { TimetableModule } from '../../scheduler/timetable.module.js';
import { Speakers } from '../../scheduler/wording/speakers.js';
import { Accounts } from './accounts/accounts.js';
import { Approvals } from './approvals/approvals.js';
import { BookingErrands } from './booking/booking.errands.js';
import { CALENDAR_PROVIDERS } from './calendar/providers.js';
import { ConnectErrands } from './connect/connect.errands.js';
import { Library } from './documents/library.js';
import { ReadingErrands } from './documents/reading.errands.js';
import { Sources } from './documents/sources.js';
import { WritingErrands } from './documents/writing.errands.js';
import { Errands } from './errands.js';
import { AddressBook } from './mail/address-book.js';
import { EmailKind } from './mail/email-kind.js';
import { InboxErrands } from './mail/inbox.errands.js';
import { MailErrands } from './mail/mail.errands.js';
import { SLACK_PROVIDERS } from './slack/providers.js';
import { RecapController } from './slack/recap.controller.js';
import { OutsideTaskErrands } from './outside-tasks/outside-tasks.errands.js';
import { TroubleNotices } from './outside-tasks/trouble-notices.js';

@Module({
  imports: [ConversationsModule, IntegrationsModule, ProfilesModule, TasksModule, TimetableModule],
  controllers: [RecapController],
  providers: [
    Errands,
    Speakers,
    Accounts,
    Approvals,
    ConnectErrands,
    BookingErrands,
    ...CALENDAR_PROVIDERS,
    Library,
    Sources,
    ReadingErrands,
    WritingErrands,
    AddressBook,
    EmailKind,
    InboxErrands,
    MailErrands,
    ...SLACK_PROVIDERS,
    OutsideTaskErrands,
    TroubleNotices,
  ],
  exports: [Errands],
})
export class ErrandsModule {}
