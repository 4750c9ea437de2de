import type { Request } from 'express';
import { z } from 'zod';
import { Refusal } from '../answers.js';
import type { Grant } from '../oauth/grants.js';
import type { OAuthServer } from '../oauth/oauth-server.js';

export const SCOPE_PREFIX = 'https://www.googleapis.com/auth/';

export class GoogleError extends Refusal {
  constructor(code: number, reason: string, message: string) {
    const errors = [{ domain: 'global', reason, message }];
    super(code, { error: { code, message, errors } }, message);
  }
}

/** Who is calling, if their token is live and holds any one of these scopes. */
export function requireScope(oauth: OAuthServer, request: Request, ...anyOf: string[]): Grant {
  const grant = oauth.grantOf(request);
  if (!grant) throw new GoogleError(401, 'authError', 'Invalid Credentials');
  if (anyOf.length > 0 && !anyOf.some((name) => grant.scopes.includes(SCOPE_PREFIX + name))) {
    throw new GoogleError(403, 'insufficientPermissions', 'The token lacks a scope for this call.');
  }
  return grant;
}

export function valid<Parsed>(
  schema: z.ZodType<Parsed>,
  input: unknown,
  reason = 'badRequest',
): Parsed {
  const { data, error } = schema.safeParse(input);
  if (error) throw new GoogleError(400, reason, z.prettifyError(error));
  return data;
}
