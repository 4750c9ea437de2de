import { Router } from 'express';
import type { Environment } from '../../server/platform/settings.js';
import type { ToolSection } from '../control/tool-views-api.js';
import { fieldsOf } from '../loopback.js';
import { subjectFor, type Grant } from '../oauth/grants.js';
import type { OAuthDialect } from '../oauth/oauth-dialect.js';
import { OAuthServer } from '../oauth/oauth-server.js';
import { ToolStandIn, type SentMail, type Viewer } from '../tool-stand-in.js';
import { CalendarApi } from './calendar-api.js';
import { CalendarStore } from './calendar-store.js';
import { docsApi } from './docs-api.js';
import { driveApi } from './drive-api.js';
import { fileSection } from './files-view.js';
import { Files } from './files.js';
import { gmailApi } from './gmail-api.js';
import { GmailStore } from './gmail-store.js';
import { requireScope, SCOPE_PREFIX } from './google-api.js';
import { sheetsApi } from './sheets-api.js';

const DIALECT: OAuthDialect = {
  service: 'Google',
  client: { id: 'sandbox-google-client', secret: 'sandbox-google-secret' },
  paths: { authorization: '/o/oauth2/v2/auth', token: '/token' },
  accessLifetimeSeconds: 3600,
  refresh: 'kept',
  isOffline: (query) => query.access_type === 'offline',
  isOptional: (scope) => scope.startsWith(SCOPE_PREFIX) && !scope.includes('userinfo'),
};
const USER_INFO_PATH = '/oauth2/v3/userinfo';
const REVOKE_PATH = '/revoke';

/** Google on loopback, for the real Passport strategy and the real API clients. */
export class GoogleStandIn extends ToolStandIn {
  readonly oauth = new OAuthServer(DIALECT, this.options);
  readonly calendar = new CalendarApi(
    new CalendarStore(this.options.folder, this.options.now),
    this.oauth,
  );
  readonly files = new Files(this.options.folder);
  readonly gmail = new GmailStore(this.options.folder, this.options.now);

  override get settings(): Environment {
    return {
      GOOGLE_CLIENT_ID: DIALECT.client.id,
      GOOGLE_CLIENT_SECRET: DIALECT.client.secret,
      GOOGLE_AUTHORIZATION_URL: this.url + DIALECT.paths.authorization,
      GOOGLE_TOKEN_URL: this.url + DIALECT.paths.token,
      GOOGLE_USERINFO_URL: this.url + USER_INFO_PATH,
      GOOGLE_REVOKE_URL: this.url + REVOKE_PATH,
      GOOGLE_API_URL: this.url,
    };
  }

  sectionsFor(viewer: Viewer): ToolSection[] {
    return [
      this.calendar.store.section(viewer),
      ...this.gmail.sectionsFor(viewer.email),
      fileSection(this.files.of(viewer.email)),
    ];
  }

  override sentBy(account: string): SentMail[] {
    return this.gmail.sentBy(account);
  }

  protected routes(): Router {
    return Router()
      .get(USER_INFO_PATH, (request, response) => {
        response.json(userInfo(requireScope(this.oauth, request)));
      })
      .post(REVOKE_PATH, (request, response) => {
        if (this.oauth.revoke(fieldsOf(request.body).token)) response.json({});
        else response.status(400).json({ error: 'invalid_token' });
      })
      .use(this.calendar.routes())
      .use([docsApi, sheetsApi, driveApi].map((api) => api(this.oauth, this.files)))
      .use(gmailApi(this.oauth, this.gmail));
  }
}

function userInfo({ email, name, scopes }: Grant): object {
  const allows = (scope: string): boolean =>
    scopes.includes(scope) || scopes.includes(`${SCOPE_PREFIX}userinfo.${scope}`);
  return {
    sub: subjectFor(email),
    ...(allows('profile') && { name, given_name: name.split(/\s/)[0] }),
    ...(allows('email') && { email, email_verified: true }),
  };
}
