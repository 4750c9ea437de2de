import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ProfilesModule } from '../profiles/profiles.module.js';
import { AuthController } from './auth.controller.js';
import { GoogleStrategy } from './google.strategy.js';
import { RateLimitGuard } from './rate-limit.guard.js';
import { SignIn } from './sign-in.entity.js';
import { SignInGuard } from './sign-in.guard.js';
import { SignInsService } from './sign-ins.service.js';
import { SiteController } from './site.controller.js';

@Module({
  imports: [TypeOrmModule.forFeature([SignIn]), ProfilesModule],
  controllers: [AuthController, SiteController],
  providers: [
    GoogleStrategy,
    SignInsService,
    { provide: APP_GUARD, useClass: SignInGuard },
    // After the sign-in guard, which tells it who is calling.
    { provide: APP_GUARD, useClass: RateLimitGuard },
  ],
  exports: [SignInsService],
})
export class AuthModule {}
