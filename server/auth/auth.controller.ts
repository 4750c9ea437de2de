import { Controller, Get, Req, Res, UseGuards } from '@nestjs/common';
import type { Request, Response } from 'express';
import { profileApi } from '../../common/contracts/profile.js';
import { Public, Route } from '../platform/http/route.js';
import { MINUTE } from '../platform/local-time.js';
import { InjectSettings, type Settings } from '../platform/settings.js';
import type { Profile } from '../profiles/profile.entity.js';
import { cookieOptions, readCookie, SIGN_IN_COOKIE } from './cookies.js';
import { GOOGLE_CALLBACK_PATH, GOOGLE_START_PATH, GoogleGuard } from './google.guard.js';
import { SIGN_IN_LIFETIME, SignInsService } from './sign-ins.service.js';

const FROM_ADMIN_COOKIE = 'sign_in_from_admin';

@Controller()
export class AuthController {
  constructor(
    private readonly signIns: SignInsService,
    @InjectSettings() private readonly settings: Settings,
  ) {}

  /** The guard redirects to Google. This runs only for a link that has a query, to shed it. */
  @Public()
  @UseGuards(GoogleGuard)
  @Get(GOOGLE_START_PATH)
  start(@Res() response: Response): void {
    response.redirect(GOOGLE_START_PATH);
  }

  /** The same sign-in, which ends at the operators' app. An operator need not sign up for texts. */
  @Public()
  @Get('/auth/operator')
  startFromAdmin(@Res() response: Response): void {
    response.cookie(FROM_ADMIN_COOKIE, '1', {
      ...cookieOptions(this.settings),
      maxAge: 10 * MINUTE,
    });
    response.redirect(GOOGLE_START_PATH);
  }

  @Public()
  @UseGuards(GoogleGuard)
  @Get(GOOGLE_CALLBACK_PATH)
  async finish(@Req() request: Request, @Res() response: Response): Promise<void> {
    const profile = request.user as Profile | undefined;
    if (!profile) {
      response.redirect('/signup/google?error=google');
      return;
    }
    await this.signIns.end(request.headers);
    response.cookie(SIGN_IN_COOKIE, await this.signIns.begin(profile.id), {
      ...cookieOptions(this.settings),
      maxAge: SIGN_IN_LIFETIME,
    });
    if (readCookie(request.headers, FROM_ADMIN_COOKIE)) {
      response.clearCookie(FROM_ADMIN_COOKIE, cookieOptions(this.settings)).redirect('/admin/');
    } else response.redirect(profile.onboardedAt ? '/dashboard' : '/signup/welcome');
  }

  @Route(profileApi.signOut)
  async signOut(
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<object> {
    await this.signIns.end(request.headers);
    response.clearCookie(SIGN_IN_COOKIE, cookieOptions(this.settings));
    return {};
  }
}
