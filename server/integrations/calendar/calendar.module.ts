import { Module } from '@nestjs/common';
import { IntegrationsModule } from '../integrations.module.js';
import { ProfilesModule } from '../../profiles/profiles.module.js';
import { CalendarsController } from './calendars.controller.js';
import { Calendars } from './calendars.js';
import { Copies } from './copies.js';

@Module({
  imports: [IntegrationsModule, ProfilesModule],
  controllers: [CalendarsController],
  providers: [Calendars, Copies],
  exports: [Calendars],
})
export class CalendarModule {}
