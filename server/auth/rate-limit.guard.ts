import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { Request } from 'express';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import type { RateLimit } from '../../common/contracts/endpoint.js';
import { ApiError } from '../platform/http/api-error.js';
import { endpointOf } from '../platform/http/route.js';
import { SECOND } from '../platform/local-time.js';
import type { SignedInRequest } from '../profiles/current-user.js';

const WHOLE_API: RateLimit = { requests: 1200, perSeconds: 60 };
/** Chat messages, finished tasks and their history have no total, so this bounds how fast they grow. */
const ALL_WRITES: RateLimit = { requests: 10_000, perSeconds: 24 * 60 * 60 };
/** Turning texts off, cancelling and leaving must stay possible. */
const NEVER_RATIONED = /^\/api\/(?:profile|subscription|account|sign-out|admin)\b/;

/** Limits each user, or each visitor's address, on the API's routes. Every process counts for itself. */
@Injectable()
export class RateLimitGuard implements CanActivate {
  private readonly limiters = new Map<RateLimit, RateLimiterMemory>();

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const endpoint = endpointOf(context);
    if (!endpoint) return true;
    const request = context.switchToHttp().getRequest<Request & Partial<SignedInRequest>>();
    const caller = request.profile?.id ?? request.ip ?? 'unknown';
    await this.count(WHOLE_API, caller);
    const isWrite = endpoint.method !== 'GET' && !NEVER_RATIONED.test(endpoint.path);
    if (request.profile && isWrite) await this.count(ALL_WRITES, caller);
    if (endpoint.limit) await this.count(endpoint.limit, caller);
    return true;
  }

  private async count(limit: RateLimit, caller: string): Promise<void> {
    const { requests, perSeconds } = limit;
    const limiter =
      this.limiters.get(limit) ?? new RateLimiterMemory({ points: requests, duration: perSeconds });
    this.limiters.set(limit, limiter);
    await limiter.consume(caller).catch((refusal: unknown) => {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const retryAfterSeconds = Math.ceil(refusal.msBeforeNext / SECOND);
      const message = `That is more than ${requests} requests in ${perSeconds} seconds. Please wait a little.`;
      throw new ApiError(429, 'rate_limited', message, { retryAfterSeconds });
    });
  }
}
