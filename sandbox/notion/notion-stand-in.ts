import type { OauthTokenResponse } from '@notionhq/client';
import { Router } from 'express';
import type { ToolSection } from '../control/tool-views-api.js';
import { fieldsOf } from '../loopback.js';
import type { Grant } from '../oauth/grants.js';
import type { OAuthDialect } from '../oauth/oauth-dialect.js';
import { OAuthServer } from '../oauth/oauth-server.js';
import { ToolStandIn, type Viewer } from '../tool-stand-in.js';
import { NotionApi } from './notion-api.js';
import { blocksIn, idFor, linkTo, Pages, textOf } from './pages.js';

const DIALECT: OAuthDialect = {
  service: 'Notion',
  client: { id: 'sandbox-notion-client', secret: 'sandbox-notion-secret' },
  paths: { authorization: '/v1/oauth/authorize', token: '/v1/oauth/token' },
  accessLifetimeSeconds: null,
  refresh: 'single_use',
  hasNoScopes: true,
  needsBasicAuth: true,
};
const FIRST_PAGE = {
  title: 'Weekend plans',
  text: '# Errands\n[ ] return the library books\n[ ] book a haircut\n[x] water the plants',
};

/** Notion on loopback, for its real client. Each account has a workspace of its own. */
export class NotionStandIn extends ToolStandIn {
  readonly oauth: OAuthServer = new OAuthServer(
    { ...DIALECT, shapeAnswer: this.admit.bind(this) },
    this.options,
  );
  readonly pages = new Pages(this.options.folder, this.options.now);
  readonly api = new NotionApi(this.pages, this.oauth);

  sectionsFor({ email }: Viewer): ToolSection[] {
    const rows = this.pages
      .of(email)
      .map((page) => ({ heading: page.title, detail: linkTo(page), body: textOf(page.blocks) }));
    return [{ title: 'Notion', rows }];
  }

  protected routes(): Router {
    return Router()
      .post('/v1/oauth/revoke', (request, response) => {
        const isOurs = this.oauth.isFromClient(request);
        if (isOurs) this.oauth.revoke(fieldsOf(request.body).token);
        response.status(isOurs ? 200 : 401).json(isOurs ? {} : { error: 'invalid_client' });
      })
      .use(this.api.routes());
  }

  /** Gives a new account its first page, and says whose the tokens are. */
  private admit(tokens: object, { email, name }: Grant): OauthTokenResponse {
    if (this.pages.of(email).length === 0) {
      this.pages.add(email, { title: FIRST_PAGE.title, blocks: blocksIn(FIRST_PAGE.text) });
    }
    const person = { type: 'person', person: { email }, name, avatar_url: null } as const;
    return {
      ...(tokens as Pick<OauthTokenResponse, 'access_token' | 'refresh_token'>),
      token_type: 'bearer',
      bot_id: idFor('bot', email),
      workspace_id: idFor('workspace', email),
      workspace_name: `${name}'s Notion`,
      workspace_icon: null,
      duplicated_template_id: null,
      owner: { type: 'user', user: { ...person, object: 'user', id: idFor('user', email) } },
    };
  }
}
