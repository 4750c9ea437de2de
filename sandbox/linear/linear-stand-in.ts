import { Router } from 'express';
import type { ToolSection } from '../control/tool-views-api.js';
import { HeldTasks } from '../held-tasks.js';
import { fieldsOf } from '../loopback.js';
import type { OAuthDialect } from '../oauth/oauth-dialect.js';
import { OAuthServer } from '../oauth/oauth-server.js';
import { ToolStandIn, type Viewer } from '../tool-stand-in.js';
import { answerGraphql } from './linear-api.js';

const DIALECT: OAuthDialect = {
  service: 'Linear',
  client: { id: 'sandbox-linear-client', secret: 'sandbox-linear-secret' },
  paths: { authorization: '/oauth/authorize', token: '/oauth/token' },
  accessLifetimeSeconds: 86_400,
  refresh: 'single_use',
  scopeSeparator: ',',
};

/** Linear on loopback, for the real SDK's client. */
export class LinearStandIn extends ToolStandIn {
  readonly oauth = new OAuthServer(DIALECT, this.options);
  readonly tasks = new HeldTasks(this.options.folder, DIALECT.service);

  sectionsFor({ email }: Viewer): ToolSection[] {
    return [this.tasks.section(email)];
  }

  protected routes(): Router {
    return Router()
      .post('/oauth/revoke', (request, response) => {
        response.status(this.oauth.revoke(fieldsOf(request.body).token) ? 200 : 400).json({});
      })
      .post('/graphql', (request, response) => {
        response.json(answerGraphql(request.body, this.oauth.grantOf(request), this.tasks));
      });
  }
}
