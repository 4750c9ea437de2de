import type { Request } from 'express';
import type { z } from 'zod';
import { Refusal } from '../answers.js';
import { fieldsOf } from '../loopback.js';
import type { Grant } from '../oauth/grants.js';
import type { OAuthServer } from '../oauth/oauth-server.js';

const USUAL_PAGE = 10;

export class GraphError extends Refusal {
  constructor(status: number, code: string, message: string) {
    super(status, { error: { code, message } }, message);
  }
}

/** What every one of Graph's routes does: check the token, and answer lists in pages. */
export class GraphApi {
  /** How many items a page holds at most. Graph may give fewer than were asked for. */
  largestPage = 1000;

  constructor(private readonly oauth: OAuthServer) {}

  /** Who is calling, if their token is live and holds this scope. */
  caller(request: Request, scope: string): Grant {
    const grant = this.oauth.grantOf(request);
    if (!grant) throw new GraphError(401, 'InvalidAuthenticationToken', 'The token is not valid.');
    if (!grant.scopes.includes(scope)) {
      throw new GraphError(403, 'ErrorAccessDenied', 'Access is denied.');
    }
    return grant;
  }

  page(request: Request, items: readonly object[]): object {
    const { $top = USUAL_PAGE, $skip = 0 } = fieldsOf(request.query);
    const end = Number($skip) + Math.min(Number($top), this.largestPage);
    const next = new URL(request.originalUrl, `http://${request.host}`);
    next.searchParams.set('$skip', String(end));
    return {
      value: items.slice(Number($skip), end).map((item) => selected(request, item)),
      ...(end < items.length && { '@odata.nextLink': next.href }),
    };
  }
}

export function selected(request: Request, item: object): object {
  const names = fieldsOf(request.query).$select?.split(',');
  const unknown = names?.find((name) => !(name in item));
  if (unknown) throw new GraphError(400, 'BadRequest', `There is no property named '${unknown}'.`);
  if (!names) return item;
  const kept = ['@odata.etag', 'id', ...names];
  return Object.fromEntries(Object.entries(item).filter(([name]) => kept.includes(name)));
}

export function bodyOf<Body>(request: Request, schema: z.ZodType<Body>): Body {
  const { data, error } = schema.safeParse(request.body);
  if (error) throw new GraphError(400, 'UnableToDeserializePostBody', error.message);
  return data;
}
