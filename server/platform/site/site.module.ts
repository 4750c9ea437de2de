import { Module } from '@nestjs/common';
import { AuthModule } from '../../auth/auth.module.js';
import { ProfilesModule } from '../../profiles/profiles.module.js';
import { SiteController } from './site.controller.js';

@Module({ imports: [AuthModule, ProfilesModule], controllers: [SiteController] })
export class SiteModule {}
