import { Controller, Headers } from '@nestjs/common';
import type { IncomingHttpHeaders } from 'node:http';
import { consentWording } from '../../common/contracts/profile.js';
import { siteApi, type Site } from '../../common/contracts/site.js';
import { SIGN_IN_COOKIE } from './cookies.js';
import { isOperator } from './operators.js';
import { SignInsService } from './sign-ins.service.js';
import { Route } from '../platform/http/route.js';
import { InjectSettings, type Settings } from '../platform/settings.js';
import { ProfilesService } from '../profiles/profiles.service.js';
import { describeApi } from '../platform/http/openapi.js';

@Controller()
export class SiteController {
  private document: object | undefined;

  constructor(
    private readonly signIns: SignInsService,
    private readonly profiles: ProfilesService,
    @InjectSettings() private readonly settings: Settings,
  ) {}

  @Route(siteApi.get)
  async site(@Headers() headers: IncomingHttpHeaders): Promise<Site> {
    const { settings } = this;
    const signIn = await this.signIns.find(headers);
    const profile = signIn && (await this.profiles.get(signIn.profileId));
    return {
      productName: settings.PRODUCT_NAME,
      operatorName: settings.OPERATOR_NAME,
      supportContact: settings.SUPPORT_CONTACT,
      assistantNumber: settings.TWILIO_PHONE_NUMBER,
      countries: settings.SMS_COUNTRIES.includes('ALL') ? null : settings.SMS_COUNTRIES,
      consentWording: consentWording(settings.PRODUCT_NAME),
      virtualPhoneUrl: settings.VIRTUAL_PHONE_URL ?? null,
      messageRetentionDays: settings.MESSAGE_RETENTION_DAYS ?? null,
      signedIn: profile !== null,
      isOperator: profile !== null && isOperator(profile, settings),
    };
  }

  @Route(siteApi.openapi)
  openapi(): object {
    return (this.document ??= describeApi(`${this.settings.PRODUCT_NAME} API`, SIGN_IN_COOKIE));
  }
}
