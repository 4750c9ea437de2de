import { Router } from 'express';
import type { ToolSection } from '../control/tool-views-api.js';
import { subjectFor } from '../oauth/grants.js';
import type { OAuthDialect } from '../oauth/oauth-dialect.js';
import { OAuthServer } from '../oauth/oauth-server.js';
import { ToolStandIn, type SentMail, type Viewer } from '../tool-stand-in.js';
import { calendarApi } from './calendar-api.js';
import { EventStore } from './event-store.js';
import { GraphApi, selected } from './graph-api.js';
import { mailApi } from './mail-api.js';
import { MailStore } from './mail-store.js';

const DIALECT: OAuthDialect = {
  service: 'Microsoft',
  client: { id: 'sandbox-microsoft-client', secret: 'sandbox-microsoft-secret' },
  paths: { authorization: '/common/oauth2/v2.0/authorize', token: '/common/oauth2/v2.0/token' },
  accessLifetimeSeconds: 3600,
  refresh: 'replaced',
  isOffline: ({ scope = '' }) => scope.split(' ').includes('offline_access'),
  // Microsoft's own page has no boxes. This one stands for an organisation that withholds the scope.
  isOptional: (scope) => scope === 'Mail.Read',
  // The spelling that is furthest from the request's.
  shapeAnswer: (answer, { scopes }) => ({
    ...answer,
    scope: scopes
      .filter((scope) => scope !== 'offline_access')
      .map((scope) => `https://graph.microsoft.com/${scope.toLowerCase()}`)
      .join(' '),
  }),
};

/** Microsoft's sign-in and Graph, on loopback. */
export class MicrosoftStandIn extends ToolStandIn {
  readonly oauth = new OAuthServer(DIALECT, this.options);
  readonly graph = new GraphApi(this.oauth);
  readonly events = new EventStore(this.options.folder, this.options.now);
  readonly mail = new MailStore(this.options.folder, this.options.now);

  sectionsFor(viewer: Viewer): ToolSection[] {
    return [this.events.section(viewer), ...this.mail.sectionsFor(viewer.email)];
  }

  override sentBy(account: string): SentMail[] {
    return this.mail.of(account).sent;
  }

  protected routes(): Router {
    return Router()
      .get('/v1.0/me', (request, response) => {
        const { email, name: displayName } = this.graph.caller(request, 'User.Read');
        const user = { id: subjectFor(email), displayName, mail: email, userPrincipalName: email };
        response.json(selected(request, user));
      })
      .use(calendarApi(this.graph, this.events), mailApi(this.graph, this.mail));
  }
}
