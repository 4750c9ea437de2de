import { Router, type NextFunction, type Request, type Response } from 'express';
import { z } from 'zod';
import { basicCredentials, fieldsOf, type Fields } from '../loopback.js';
import { passesPkce, readAuthorization, redirectUrl, type Authorization } from './authorization.js';
import { consentPage, refusalPage, type ConsentForm } from './consent-page.js';
import { Grants, randomToken, type Grant } from './grants.js';
import { OAuthError, type OAuthDialect } from './oauth-dialect.js';

const CODE_LIFETIME_MS = 600_000;

interface Code {
  asked: Authorization;
  grant: Grant;
  expiresAt: number;
}

/** The authorization code flow, in one provider's dialect. Its routes expect parsed bodies. */
export class OAuthServer {
  readonly grants: Grants;
  private readonly codes = new Map<string, Code>();

  constructor(
    readonly dialect: OAuthDialect,
    private readonly options: { folder: string | null; redirectUris: () => string[] },
  ) {
    this.grants = new Grants(options.folder, `${dialect.service.toLowerCase()}-tokens`);
  }

  routes(): Router {
    const { authorization, token } = this.dialect.paths;
    return Router()
      .get(authorization, (request, response) => {
        response.send(this.form(request, { email: fieldsOf(request.query).login_hint }));
      })
      .post(authorization, (request, response) => this.consent(request, response))
      .post(token, (request, response) => void response.json(this.token(request)))
      .use(this.answerRefusal.bind(this));
  }

  /** Who an API request is from, or null if its token is unknown, revoked or expired. */
  grantOf(request: Request): Grant | null {
    const bearer = /^Bearer (.+)$/i.exec(request.headers.authorization ?? '')?.[1];
    return this.grants.read('access', bearer ?? fieldsOf(request.query).access_token ?? '');
  }

  /** Ends all of that person's tokens, given any one of them. Says whether it was known. */
  revoke(token = ''): boolean {
    const grant = this.grants.read('access', token) ?? this.grants.read('refresh', token);
    if (grant) this.grants.revokeAll(grant.email);
    return grant !== null;
  }

  isFromClient(request: Request): boolean {
    const { client, needsBasicAuth } = this.dialect;
    const form = needsBasicAuth ? {} : fieldsOf(request.body);
    const credentials = basicCredentials(request) ?? `${form.client_id}:${form.client_secret}`;
    return credentials === `${client.id}:${client.secret}`;
  }

  private read(request: Request): Authorization {
    return readAuthorization(fieldsOf(request.query), this.dialect, this.options.redirectUris());
  }

  private form(request: Request, filled: Pick<ConsentForm, 'email' | 'name' | 'problem'>): string {
    const asked = this.read(request);
    return consentPage({
      ...filled,
      service: this.dialect.service,
      action: request.originalUrl,
      cancelUrl: redirectUrl(asked, { error: 'access_denied' }),
      choices: asked.scopes.filter((scope) => this.dialect.isOptional?.(scope)),
    });
  }

  private consent(request: Request, response: Response): void {
    const asked = this.read(request);
    const typed = fieldsOf(request.body);
    const email = typed.email?.trim().toLowerCase() ?? '';
    if (!z.regexes.html5Email.test(email)) {
      const problem = 'Enter an address such as you@example.com.';
      response.status(400).send(this.form(request, { ...typed, problem }));
      return;
    }
    const ticked = [(request.body as { grant?: unknown }).grant].flat();
    const granted = asked.scopes.filter(
      (scope) => !typed.chose || !this.dialect.isOptional?.(scope) || ticked.includes(scope),
    );
    const earlier = asked.addsToEarlierScopes ? this.grants.scopesOf(email) : [];
    const scopes = [...new Set([...granted, ...earlier])];
    const grant = { email, name: typed.name?.trim() || email.replace(/@.*/, ''), scopes };
    const code = randomToken();
    this.codes.set(code, { asked, grant, expiresAt: Date.now() + CODE_LIFETIME_MS });
    response.redirect(redirectUrl(asked, { code }));
  }

  private token(request: Request): object {
    const form = fieldsOf(request.body);
    if (!this.isFromClient(request)) {
      throw new OAuthError(401, 'invalid_client', 'The client id or secret is wrong.');
    }
    if (form.grant_type === 'authorization_code') return this.exchangeCode(form);
    if (form.grant_type === 'refresh_token') return this.refresh(form.refresh_token ?? '');
    throw new OAuthError(400, 'unsupported_grant_type', 'The grant type is not supported.');
  }

  private exchangeCode({ code = '', redirect_uri, code_verifier }: Fields): object {
    const issued = this.codes.get(code);
    this.codes.delete(code);
    if (!issued || issued.expiresAt < Date.now()) {
      throw new OAuthError(400, 'invalid_grant', 'The code is unknown, used or expired.');
    }
    if (redirect_uri !== issued.asked.redirectUri) {
      throw new OAuthError(400, 'redirect_uri_mismatch', 'The code is for another address.');
    }
    if (!passesPkce(issued.asked, code_verifier)) {
      throw new OAuthError(400, 'invalid_grant', 'The code verifier is missing or wrong.');
    }
    return this.answer(issued.grant, issued.asked.isOffline);
  }

  private refresh(token: string): object {
    const grant = this.grants.read('refresh', token);
    if (!grant) throw new OAuthError(400, 'invalid_grant', 'The token is expired or revoked.');
    if (this.dialect.refresh === 'single_use') this.grants.end(token);
    return this.answer(grant, this.dialect.refresh !== 'kept');
  }

  private answer(grant: Grant, withRefreshToken: boolean): object {
    const { accessLifetimeSeconds, scopeSeparator = ' ', hasNoScopes, shapeAnswer } = this.dialect;
    const answer = {
      access_token: this.grants.issue('access', grant, accessLifetimeSeconds),
      token_type: 'Bearer',
      ...(accessLifetimeSeconds && { expires_in: accessLifetimeSeconds }),
      ...(withRefreshToken && { refresh_token: this.grants.issue('refresh', grant) }),
      ...(!hasNoScopes && { scope: grant.scopes.join(scopeSeparator) }),
    };
    return shapeAnswer?.(answer, grant) ?? answer;
  }

  /** A bad authorization request is shown to the person, and never redirected. */
  private answerRefusal(
    error: unknown,
    request: Request,
    response: Response,
    next: NextFunction,
  ): void {
    const { service, paths, shapeRefusal } = this.dialect;
    if (!(error instanceof OAuthError)) {
      next(error);
    } else if (request.path === paths.authorization) {
      response.status(error.status).send(refusalPage(service, error.code, error.message));
    } else {
      const usual = { error: error.code, error_description: error.message };
      const { status, body } = shapeRefusal?.(error) ?? { status: error.status, body: usual };
      response.status(status).json(body);
    }
  }
}
