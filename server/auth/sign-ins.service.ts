import { Injectable } from '@nestjs/common';
import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { InjectRepository } from '@nestjs/typeorm';
import { Subject, type Observable } from 'rxjs';
import { LessThan, MoreThan, type Repository } from 'typeorm';
import { realNow } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { after, DAY } from '../platform/local-time.js';
import { newToken, readCookie, SIGN_IN_COOKIE } from './cookies.js';
import { SignIn } from './sign-in.entity.js';

export const SIGN_IN_LIFETIME = 90 * DAY;

function hash(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

@Injectable()
export class SignInsService {
  private readonly endings = new Subject<SignIn>();

  constructor(
    @InjectRepository(SignIn) private readonly rows: Repository<SignIn>,
    private readonly database: Database,
  ) {}

  get ended(): Observable<SignIn> {
    return this.endings;
  }

  /** Returns the value for the cookie. */
  async begin(profileId: string): Promise<string> {
    const token = newToken();
    await this.rows.delete({ profileId, expiresAt: LessThan(realNow()) });
    await this.rows.insert({
      tokenHash: hash(token),
      profileId,
      expiresAt: after(realNow(), SIGN_IN_LIFETIME),
    });
    return token;
  }

  async find(headers: IncomingHttpHeaders): Promise<SignIn | null> {
    const token = readCookie(headers, SIGN_IN_COOKIE);
    if (!token) return null;
    return this.rows.findOneBy({ tokenHash: hash(token), expiresAt: MoreThan(realNow()) });
  }

  async end(headers: IncomingHttpHeaders): Promise<void> {
    const signIn = await this.find(headers);
    if (!signIn) return;
    await this.rows.delete(signIn.tokenHash);
    this.endings.next(signIn);
  }

  async endAll(profileId: string): Promise<void> {
    const signIns = await this.rows.findBy({ profileId });
    await this.rows.delete({ profileId });
    for (const signIn of signIns) this.database.afterCommit(() => this.endings.next(signIn));
  }
}
