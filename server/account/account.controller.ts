import { Controller, Header, Res, type StreamableFile } from '@nestjs/common';
import type { Response } from 'express';
import { accountApi } from '../../common/contracts/account.js';
import { cookieOptions, SIGN_IN_COOKIE } from '../auth/cookies.js';
import { download } from '../platform/http/download.js';
import { Route } from '../platform/http/route.js';
import { InjectSettings, type Settings } from '../platform/settings.js';
import { CurrentUser } from '../profiles/current-user.js';
import { Profile } from '../profiles/profile.entity.js';
import { Erasure } from './erasure.js';
import { Exports } from './exports.js';

@Controller()
export class AccountController {
  constructor(
    private readonly exports: Exports,
    private readonly erasure: Erasure,
    @InjectSettings() private readonly settings: Settings,
  ) {}

  @Route(accountApi.export)
  @Header('Cache-Control', 'no-store')
  export(@CurrentUser() profile: Profile): StreamableFile {
    return download(this.exports.of(profile), 'my-data.json', 'application/json');
  }

  @Route(accountApi.erase)
  async erase(
    @CurrentUser() { id }: Profile,
    @Res({ passthrough: true }) response: Response,
  ): Promise<object> {
    await this.erasure.erase(id);
    response.clearCookie(SIGN_IN_COOKIE, cookieOptions(this.settings));
    return {};
  }
}
