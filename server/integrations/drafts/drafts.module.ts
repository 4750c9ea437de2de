import { Module } from '@nestjs/common';
import { ProfilesModule } from '../../profiles/profiles.module.js';
import { ContactsService } from './contacts.service.js';
import { Dispatch } from './dispatch.js';
import { DraftsController } from './drafts.controller.js';
import { DraftsService } from './drafts.service.js';

const SHARED = [ContactsService, Dispatch, DraftsService];

@Module({
  imports: [ProfilesModule],
  controllers: [DraftsController],
  providers: SHARED,
  exports: SHARED,
})
export class DraftsModule {}
