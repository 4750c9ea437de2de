import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import { Strategy, type Profile as GoogleProfile } from 'passport-google-oauth20';
import { userText } from '../../common/contracts/endpoint.js';
import { NAME_LENGTH } from '../../common/contracts/profile.js';
import { InjectSettings, type Settings } from '../platform/settings.js';
import type { Profile } from '../profiles/profile.entity.js';
import { ProfilesService } from '../profiles/profiles.service.js';

@Injectable()
export class GoogleStrategy extends PassportStrategy(Strategy, 'google') {
  constructor(
    private readonly profiles: ProfilesService,
    @InjectSettings() settings: Settings,
  ) {
    super({
      clientID: settings.GOOGLE_CLIENT_ID,
      clientSecret: settings.GOOGLE_CLIENT_SECRET,
      authorizationURL: settings.GOOGLE_AUTHORIZATION_URL,
      tokenURL: settings.GOOGLE_TOKEN_URL,
      userProfileURL: settings.GOOGLE_USERINFO_URL,
      scope: ['openid', 'email', 'profile'],
    });
  }

  validate(_access: string, _refresh: string, { id, _json }: GoogleProfile): Promise<Profile> {
    return this.profiles.findOrCreate({
      googleId: id,
      name: userText.parse((_json.name ?? '').slice(0, NAME_LENGTH.most)) || 'User',
      email: _json.email_verified ? (_json.email?.toLowerCase() ?? null) : null,
      avatarUrl: _json.picture ?? null,
    });
  }
}
