import { Router } from 'express';
import type { ToolSection } from '../control/tool-views-api.js';
import { HeldTasks } from '../held-tasks.js';
import { basicCredentials, fieldsOf } from '../loopback.js';
import type { OAuthDialect } from '../oauth/oauth-dialect.js';
import { OAuthServer } from '../oauth/oauth-server.js';
import { ToolStandIn, type Viewer } from '../tool-stand-in.js';
import { todoistApi } from './todoist-api.js';

const DIALECT: OAuthDialect = {
  service: 'Todoist',
  client: { id: 'sandbox-todoist-client', secret: 'sandbox-todoist-secret' },
  paths: { authorization: '/oauth/authorize', token: '/oauth/access_token' },
  accessLifetimeSeconds: 3600,
  refresh: 'single_use',
  scopeSeparator: ',',
};

/** Todoist on loopback, for the real SDK. */
export class TodoistStandIn extends ToolStandIn {
  readonly oauth = new OAuthServer(DIALECT, this.options);
  readonly tasks = new HeldTasks(this.options.folder, DIALECT.service);

  sectionsFor({ email }: Viewer): ToolSection[] {
    return [this.tasks.section(email)];
  }

  protected routes(): Router {
    return Router()
      .post('/api/v1/revoke', (request, response) => {
        const isOurs = basicCredentials(request) !== null && this.oauth.isFromClient(request);
        if (isOurs) this.oauth.revoke(fieldsOf(request.body).token);
        response.status(isOurs ? 200 : 401).json(isOurs ? {} : { error: 'invalid_client' });
      })
      .use('/api/v1', todoistApi(this.oauth, this.tasks));
  }
}
