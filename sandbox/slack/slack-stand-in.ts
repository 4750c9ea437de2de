import type { OauthV2AccessResponse } from '@slack/web-api';
import type { Router } from 'express';
import type { ToolSection } from '../control/tool-views-api.js';
import type { OAuthDialect } from '../oauth/oauth-dialect.js';
import { OAuthServer } from '../oauth/oauth-server.js';
import { ToolStandIn, type Viewer } from '../tool-stand-in.js';
import { identityOf, SlackApi } from './slack-api.js';
import { Workspaces } from './workspaces.js';

const ERRORS: Partial<Record<string, string>> = {
  invalid_client: 'bad_client_secret',
  invalid_grant: 'invalid_code',
  redirect_uri_mismatch: 'bad_redirect_uri',
};

const DIALECT: OAuthDialect = {
  service: 'Slack',
  client: { id: 'sandbox-slack-client', secret: 'sandbox-slack-secret' },
  paths: { authorization: '/oauth/v2/authorize', token: '/api/oauth.v2.access' },
  accessLifetimeSeconds: null,
  refresh: 'none',
  scopeParameter: 'user_scope',
  scopeSeparator: ',',
  shapeAnswer(tokens, { email }): OauthV2AccessResponse {
    const { user_id, team_id, team } = identityOf(email);
    const authed_user = { ...tokens, id: user_id, token_type: 'user' };
    return { ok: true, authed_user, team: { id: team_id, name: team } };
  },
  shapeRefusal: ({ code }) => ({
    status: 200,
    body: { ok: false, error: ERRORS[code] ?? 'invalid_grant_type' },
  }),
};

/** Slack on loopback, for its real client. */
export class SlackStandIn extends ToolStandIn {
  readonly oauth = new OAuthServer(DIALECT, this.options);
  readonly workspaces = new Workspaces(this.options.folder);
  readonly api = new SlackApi(this.workspaces, this.oauth, this.options.now);

  /** A Slack connection is labelled "sam at example.com", since we are not told the address. */
  sectionsFor({ email: label }: Viewer): ToolSection[] {
    if (!label.includes(' at ')) return [];
    const email = label.replace(' at ', '@');
    const posts = this.workspaces.posts(email).reverse();
    const rows = this.workspaces.places(email).map(({ handle, name }) => {
      const texts = posts.filter(({ to }) => to === handle).map(({ text }) => asShown(text));
      const heading = name ? `${name} (${handle})` : handle;
      return { heading, detail: texts[0] ?? 'No messages', body: texts.join('\n\n') };
    });
    return [{ title: 'Slack', rows }];
  }

  protected routes(): Router {
    return this.api.routes();
  }
}

function asShown(text: string): string {
  return text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
}
