import { Injectable, Logger } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { LessThan, Repository } from 'typeorm';
import {
  TOOL_NAMES,
  type ConnectionError,
  type Credentials,
  type ReturnTo,
  type Tool,
} from '../../common/contracts/integrations.js';
import { newToken } from '../auth/cookies.js';
import { realNow } from '../platform/clock.js';
import { ApiError } from '../platform/http/api-error.js';
import { after, MINUTE } from '../platform/local-time.js';
import { describeError } from '../platform/logging.js';
import { Catalogue, type Listing } from './catalogue.js';
import { ConnectionAttempt } from './connection-attempt.entity.js';
import { Connections } from './connections.service.js';
import { consentUrl, exchangeCode } from './oauth.js';

const ATTEMPT_LIFETIME = 30 * MINUTE;

export function callbackPath(providerKey: string): string {
  return `/auth/tools/${providerKey}/callback`;
}

/** What a provider's consent page sends back. It has a code or an error. */
interface Callback {
  providerKey: string;
  state: string;
  code?: string;
  error?: string;
}

type Result = { connection_id: string } | { connection_error: ConnectionError };

/**
 * Connects a tool, by the two legs of OAuth or by a password. A `state` works once, for the user
 * who began it, with its own provider.
 */
@Injectable()
export class Connecting {
  private readonly log = new Logger(Connecting.name);

  constructor(
    @InjectRepository(ConnectionAttempt) private readonly attempts: Repository<ConnectionAttempt>,
    private readonly catalogue: Catalogue,
    private readonly connections: Connections,
  ) {}

  /** Returns the address of the consent page. */
  async begin(profileId: string, tool: Tool, origin: string, returnTo: ReturnTo): Promise<string> {
    const listing = this.listingOf(tool);
    if (!listing.provider.oauth) {
      throw new ApiError(409, 'needs_password', `${TOOL_NAMES[tool]} connects with a password.`);
    }
    const attempt: ConnectionAttempt = {
      state: newToken(),
      verifier: newToken(),
      profileId,
      tool,
      returnTo,
      redirectUri: origin + callbackPath(listing.provider.key),
      expiresAt: after(realNow(), ATTEMPT_LIFETIME),
    };
    await this.attempts.delete({ profileId, expiresAt: LessThan(realNow()) });
    await this.attempts.insert(attempt);
    const scopes = [...listing.scopes, ...(listing.optionalScopes ?? [])];
    return consentUrl(listing.provider.oauth, scopes, attempt);
  }

  /** Returns the console's address to land on, whose query says how it went. */
  async finish(profileId: string | null, callback: Callback): Promise<string> {
    const attempt = profileId ? await this.spend(profileId, callback) : null;
    if (!attempt) return '/integrations?connection_error=expired';

    const result = await this.connect(attempt, callback).catch((error: unknown): Result => {
      this.log.warn({ tool: attempt.tool, error: describeError(error) }, 'Connecting failed');
      return { connection_error: 'failed' };
    });
    return `${attempt.returnTo}?${new URLSearchParams({ tool: attempt.tool, ...result }).toString()}`;
  }

  /** Nothing is stored unless the provider accepts them. */
  async withPassword(profileId: string, tool: Tool, credentials: Credentials): Promise<void> {
    const name = TOOL_NAMES[tool];
    const { password } = this.listingOf(tool).provider;
    if (!password) throw new ApiError(409, 'needs_consent', `${name} connects on its own page.`);

    const accepted = await password.check(credentials).catch((error: unknown) => {
      this.log.warn({ tool, error: describeError(error) }, 'Connecting failed');
      const message = `${name} could not be connected just now. Please try again in a few minutes.`;
      throw new ApiError(502, 'tool_failed', message);
    });
    // Not a 401, which would sign them out of the console.
    if (!accepted) throw new ApiError(400, 'wrong_password', password.refusal);
    const { account, token: accessToken } = accepted;
    const granted = { account, accessToken, refreshToken: null, scopes: [], expiresAt: null };
    await this.connections.save(profileId, tool, granted);
  }

  private listingOf(tool: Tool): Listing {
    const listing = this.catalogue.find(tool);
    if (listing) return listing;
    const message = `${TOOL_NAMES[tool]} has not been set up on this install.`;
    throw new ApiError(409, 'tool_unavailable', message);
  }

  private async spend(profileId: string, callback: Callback): Promise<ConnectionAttempt | null> {
    const attempt = await this.attempts.findOneBy({ state: callback.state, profileId });
    if (!attempt?.redirectUri.endsWith(callbackPath(callback.providerKey))) return null;
    const { affected } = await this.attempts.delete(attempt.state);
    return affected ? attempt : null;
  }

  private async connect(attempt: ConnectionAttempt, { code, error }: Callback): Promise<Result> {
    if (attempt.expiresAt <= realNow()) return { connection_error: 'expired' };
    const listing = this.catalogue.find(attempt.tool);
    const app = listing?.provider.oauth;
    if (!listing || !app) return { connection_error: 'failed' };
    if (!code) return { connection_error: error === 'access_denied' ? 'denied' : 'failed' };

    const grant = await exchangeCode(app, code, attempt);
    const scopes = grant.scopes ?? [...listing.scopes, ...(listing.optionalScopes ?? [])];
    if (!listing.scopes.every((scope) => scopes.includes(scope))) {
      return { connection_error: 'missing_scope' };
    }
    const account = await app.identify(grant.accessToken, grant.answer);
    const granted = { ...grant, scopes, account };
    const { id } = await this.connections.save(attempt.profileId, attempt.tool, granted);
    return { connection_id: id };
  }
}
