import { createHash } from 'node:crypto';
import { z } from 'zod';
import { realNow } from '../platform/clock.js';
import { after, SECOND } from '../platform/local-time.js';
import { basicAuthorization, HttpError, requestJson } from './http.js';

export interface Tokens {
  accessToken: string;
  refreshToken: string | null;
}

export interface Account {
  id: string;
  /** What the user knows it by, such as its email address. */
  label: string;
}

export interface OAuthClient {
  clientId: string;
  clientSecret: string;
}

/** Our registration with a provider, and the ways in which its OAuth differs from the others'. */
export interface OAuthApp extends OAuthClient {
  authorizationUrl: string;
  tokenUrl: string;
  /** Added to the consent page's address. */
  parameters?: Record<string, string>;
  /** Asked for with every tool, to learn whose account it is or to get a refresh token. */
  commonScopes?: string[];
  /** What the consent page calls the list of scopes, if not `scope`. */
  scopeParameter?: string;
  scopeSeparator?: ' ' | ',';
  /** By default the client's id and secret go in the body, which is a form. */
  usesBasicAuth?: boolean;
  usesJson?: boolean;
  lacksPkce?: boolean;
  /** Finds the tokens in an answer that does not have them at its top. */
  grantIn?: (answer: unknown) => unknown;
  /** Errors beside `invalid_grant` which mean that a refresh token will never work again. */
  deadGrantErrors?: string[];
  /** Gives a granted scope the spelling that we asked for it in. */
  respellScope?: (granted: string) => string;
  /** `answer` is all that the token endpoint said. */
  identify: (accessToken: string, answer: unknown) => Promise<Account>;
  revoke?: (tokens: Tokens) => Promise<unknown>;
}

export interface Grant extends Tokens {
  expiresAt: Date | null;
  /** Null when the provider does not say, which means all that we asked for. */
  scopes: string[] | null;
  answer: unknown;
}

export interface Authorization {
  state: string;
  verifier: string;
  redirectUri: string;
}

/** The user has withdrawn our access, or it has lapsed. */
export class GrantEnded extends Error {}

const grantSchema = z.object({
  access_token: z.string().min(1),
  refresh_token: z.string().nullish(),
  expires_in: z.number().positive().nullish(),
  scope: z.union([z.string(), z.array(z.string())]).nullish(),
});
const refusalSchema = z.object({ error: z.string() });

export function consentUrl(app: OAuthApp, scopes: string[], visit: Authorization): string {
  const url = new URL(app.authorizationUrl);
  const scope = [...(app.commonScopes ?? []), ...scopes].join(app.scopeSeparator ?? ' ');
  const parameters = {
    response_type: 'code',
    client_id: app.clientId,
    redirect_uri: visit.redirectUri,
    state: visit.state,
    ...(!app.lacksPkce && {
      code_challenge: createHash('sha256').update(visit.verifier).digest('base64url'),
      code_challenge_method: 'S256',
    }),
    ...(scope && { [app.scopeParameter ?? 'scope']: scope }),
    ...app.parameters,
  };
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  return url.href;
}

export function exchangeCode(app: OAuthApp, code: string, visit: Authorization): Promise<Grant> {
  return requestGrant(app, {
    grant_type: 'authorization_code',
    code,
    redirect_uri: visit.redirectUri,
    ...(!app.lacksPkce && { code_verifier: visit.verifier }),
  });
}

export function refreshGrant(app: OAuthApp, refreshToken: string): Promise<Grant> {
  return requestGrant(app, { grant_type: 'refresh_token', refresh_token: refreshToken });
}

/** A POST that proves who we are in the way that this provider wants. */
export function postAsClient(
  { clientId, clientSecret, usesBasicAuth, usesJson }: OAuthApp,
  url: string,
  fields: Record<string, string>,
): Promise<unknown> {
  const body = usesBasicAuth
    ? fields
    : { ...fields, client_id: clientId, client_secret: clientSecret };
  return requestJson(url, {
    headers: usesBasicAuth ? { Authorization: basicAuthorization(clientId, clientSecret) } : {},
    body: usesJson ? body : new URLSearchParams(body),
  });
}

async function requestGrant(app: OAuthApp, fields: Record<string, string>): Promise<Grant> {
  const endIfDead = (body: unknown): void => {
    const error = refusalSchema.safeParse(body).data?.error ?? '';
    if (['invalid_grant', ...(app.deadGrantErrors ?? [])].includes(error)) throw new GrantEnded();
  };
  const answer = await postAsClient(app, app.tokenUrl, fields).catch((error: unknown) => {
    if (error instanceof HttpError && error.status < 500) endIfDead(error.body);
    throw error;
  });
  // Some providers refuse with a 200.
  endIfDead(answer);

  const { access_token, refresh_token, expires_in, scope } = grantSchema.parse(
    app.grantIn?.(answer) ?? answer,
  );
  const granted = String(scope ?? '').match(/[^\s,]+/g);
  return {
    accessToken: access_token,
    refreshToken: refresh_token ?? null,
    expiresAt: expires_in ? after(realNow(), expires_in * SECOND) : null,
    scopes: granted?.map((each) => app.respellScope?.(each) ?? each) ?? null,
    answer,
  };
}
