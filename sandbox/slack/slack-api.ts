import type {
  AuthTestResponse,
  ChatPostMessageResponse,
  UsersConversationsResponse,
  UsersListResponse,
  WebAPICallResult,
} from '@slack/web-api';
import { Router, type Request } from 'express';
import { answering, Refusal } from '../answers.js';
import { fieldsOf, type Fields } from '../loopback.js';
import { subjectFor, type Grant } from '../oauth/grants.js';
import type { OAuthServer } from '../oauth/oauth-server.js';
import { idOf, type Place, type Workspaces } from './workspaces.js';

const LARGEST_PAGE = 1000;
const SCOPE_TO_LIST: Partial<Record<string, string>> = {
  public_channel: 'channels:read',
  private_channel: 'groups:read',
};

function refusal(error: string): Refusal {
  return new Refusal(200, { ok: false, error });
}

/** The two halves of an account's address name the member and the workspace. */
export function identityOf(
  email: string,
): Required<Pick<AuthTestResponse, 'user' | 'user_id' | 'team' | 'team_id'>> {
  const [user = '', team = ''] = email.split('@');
  const digits = subjectFor(email).slice(-10);
  return { user, team, user_id: `U${digits}`, team_id: `T${digits}` };
}

/** The methods of Slack's Web API that we call. Every refusal is an HTTP 200. */
export class SlackApi {
  /** Tests lower it, to see paging with a few items. */
  largestPage = LARGEST_PAGE;

  constructor(
    private readonly workspaces: Workspaces,
    private readonly oauth: OAuthServer,
    private readonly now: () => Date,
  ) {}

  routes(): Router {
    return Router().post('/api/:method', answering(this.answer.bind(this)));
  }

  private answer(request: Request): WebAPICallResult {
    const grant = this.oauth.grantOf(request);
    if (!grant) throw refusal(request.headers.authorization ? 'invalid_auth' : 'not_authed');
    const fields = fieldsOf(request.body);
    switch (request.params.method) {
      case 'auth.test':
        return { ok: true, ...identityOf(grant.email) };
      case 'auth.revoke':
        this.oauth.grants.revokeAll(grant.email);
        return { ok: true };
      case 'users.conversations':
        return this.channels(grant, fields);
      case 'users.list':
        return this.members(grant, fields);
      case 'chat.postMessage':
        return this.post(grant, fields);
      default:
        throw refusal('unknown_method');
    }
  }

  private channels(grant: Grant, fields: Fields): UsersConversationsResponse {
    const types = (fields.types ?? 'public_channel').split(',');
    for (const type of types) requireScope(grant, SCOPE_TO_LIST[type] ?? `${type}:read`);
    const all = this.placesOf(grant, '#')
      .filter(({ isPrivate }) => types.includes(isPrivate ? 'private_channel' : 'public_channel'))
      .filter(({ isGone }) => !isGone || fields.exclude_archived !== 'true');
    const [places, next_cursor] = this.paged(all, fields);
    const channels = places.map((place) => ({
      id: idOf(place),
      name: place.handle.slice(1),
      is_private: place.isPrivate ?? false,
      is_archived: place.isGone ?? false,
    }));
    return { ok: true, channels, response_metadata: { next_cursor } };
  }

  private members(grant: Grant, fields: Fields): UsersListResponse {
    requireScope(grant, 'users:read');
    const [places, next_cursor] = this.paged(this.placesOf(grant, '@'), fields);
    const members = places.map((place) => {
      const name = place.handle.slice(1);
      const email = grant.scopes.includes('users:read.email') ? `${name}@example.com` : undefined;
      const profile = { real_name: place.name, display_name: '', email };
      return { id: idOf(place), name, deleted: place.isGone ?? false, is_bot: false, profile };
    });
    return { ok: true, members, response_metadata: { next_cursor } };
  }

  private post(grant: Grant, { channel, text }: Fields): ChatPostMessageResponse {
    requireScope(grant, 'chat:write');
    const place = this.workspaces.places(grant.email).find((each) => idOf(each) === channel);
    if (!place) throw refusal('channel_not_found');
    if (place.isGone) throw refusal('is_archived');
    if (!text) throw refusal('no_text');
    const now = this.now();
    this.workspaces.post(grant.email, { to: place.handle, text, at: now.toISOString() });
    const ts = (now.getTime() / 1000).toFixed(6);
    const user = identityOf(grant.email).user_id;
    return { ok: true, channel, ts, message: { type: 'message', user, text, ts } };
  }

  private placesOf({ email }: Grant, sign: '#' | '@'): Place[] {
    return this.workspaces.places(email).filter(({ handle }) => handle.startsWith(sign));
  }

  /** The last page's cursor is an empty string. */
  private paged(all: Place[], { cursor, limit = '100' }: Fields): [Place[], string] {
    const start = cursor ? all.findIndex((place) => idOf(place) === cursor) : 0;
    if (start < 0) throw refusal('invalid_cursor');
    if (!(Number(limit) <= LARGEST_PAGE)) throw refusal('invalid_limit');
    const end = start + Math.min(Number(limit), this.largestPage);
    return [all.slice(start, end), all[end] ? idOf(all[end]) : ''];
  }
}

function requireScope({ scopes }: Grant, scope: string): void {
  if (!scopes.includes(scope)) throw refusal('missing_scope');
}
