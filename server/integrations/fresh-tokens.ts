import { Injectable, Logger } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { InjectRepository } from '@nestjs/typeorm';
import { IsNull, LessThan, Or, type Repository } from 'typeorm';
import { realNow } from '../platform/clock.js';
import { after, MINUTE } from '../platform/local-time.js';
import { describeError } from '../platform/logging.js';
import { Catalogue } from './catalogue.js';
import { Connection } from './connection.entity.js';
import { CALL_TIMEOUT } from './http.js';
import { GrantEnded, refreshGrant } from './oauth.js';
import { ToolError } from './tool-error.js';
import { Vault } from './vault.js';

const REFRESH_AHEAD = MINUTE;
const REFRESH_LEASE = 2 * CALL_TIMEOUT;
const LOOK_AGAIN_MS = 50;

/**
 * Hands out access tokens. Many refresh tokens work only once, so a refresh is made under a lease on
 * the connection, and everyone else waits for its result.
 */
@Injectable()
export class FreshTokens {
  private readonly log = new Logger(FreshTokens.name);

  constructor(
    @InjectRepository(Connection) private readonly rows: Repository<Connection>,
    private readonly catalogue: Catalogue,
    private readonly vault: Vault,
  ) {}

  async accessToken(connection: Connection): Promise<string> {
    const { tokenExpiresAt } = connection;
    if (tokenExpiresAt && tokenExpiresAt < after(realNow(), REFRESH_AHEAD)) {
      await this.refresh(connection);
    }
    return this.vault.open(connection.sealedTokens, connection.id).accessToken;
  }

  /** Brings the object in hand up to date with a token newer than the one it has. */
  async refresh(connection: Connection): Promise<void> {
    const { id, tool, tokenVersion } = connection;
    for (;;) {
      const isFree = Or(IsNull(), LessThan(realNow()));
      const { affected } = await this.rows.update(
        { id, tokenVersion, needsReconnect: false, refreshingUntil: isFree },
        { refreshingUntil: after(realNow(), REFRESH_LEASE) },
      );
      if (affected) return this.refreshUnderLease(connection);

      const current = await this.rows.findOneBy({ id });
      if (!current) throw new ToolError(tool, 'not_connected');
      if (current.needsReconnect) throw new ToolError(tool, 'reconnect');
      if (current.tokenVersion !== tokenVersion) return void Object.assign(connection, current);
      await sleep(LOOK_AGAIN_MS);
    }
  }

  private async refreshUnderLease(connection: Connection): Promise<void> {
    const { id, tool, tokenVersion, sealedTokens } = connection;
    const app = this.catalogue.find(tool)?.provider.oauth;
    const { refreshToken } = this.vault.open(sealedTokens, id);
    // The lease stays on a dead grant until it is marked, so that nobody else tries it.
    if (!app || !refreshToken) throw new ToolError(tool, 'reconnect');
    const grant = await refreshGrant(app, refreshToken).catch(async (error: unknown) => {
      if (error instanceof GrantEnded) throw new ToolError(tool, 'reconnect');
      this.log.warn({ tool, error: describeError(error) }, 'A token was not refreshed');
      await this.rows.update({ id, tokenVersion }, { refreshingUntil: null });
      throw new ToolError(tool, 'down');
    });

    const tokens = { ...grant, refreshToken: grant.refreshToken ?? refreshToken };
    const refreshed = {
      sealedTokens: this.vault.seal(tokens, id),
      tokenVersion: tokenVersion + 1,
      tokenExpiresAt: grant.expiresAt,
      refreshingUntil: null,
    };
    await this.rows.update({ id, tokenVersion }, refreshed);
    Object.assign(connection, refreshed);
  }
}
