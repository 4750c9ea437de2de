import { Router, type Request, type RequestHandler } from 'express';
import { z } from 'zod';
import { answering, Refusal } from '../answers.js';
import { fieldsOf } from '../loopback.js';
import { subjectFor, type Grant } from '../oauth/grants.js';
import type { OAuthServer } from '../oauth/oauth-server.js';
import type { CalendlyStore, HeldEventType, HeldLink } from './calendly-store.js';

const API = 'https://api.calendly.com';
/** A name reserved for examples, so that no link of the sandbox's leads to a real person's page. */
const SITE = 'https://calendly.example';

const instant = z.iso.datetime().transform(Date.parse).optional();
const listSchema = z.object({
  user: z.url(),
  count: z.coerce.number().int().min(1).max(100).default(20),
  page_token: z.coerce.number().int().min(0).default(0),
  active: z.stringbool().optional(),
  status: z.enum(['active', 'canceled']).optional(),
  min_start_time: instant,
  max_start_time: instant,
});
type ListQuery = z.infer<typeof listSchema>;
const newLinkSchema = z.object({
  max_event_count: z.literal(1),
  owner: z.url(),
  owner_type: z.literal('EventType'),
});

function refusal(status: number, title: string, message: string, more: object = {}): Refusal {
  return new Refusal(status, { title, message, ...more });
}

export function schedulingUrl(email: string, type?: HeldEventType): string {
  const slug = (words: string): string => words.toLowerCase().replace(/[^a-z\d]+/g, '-');
  return `${SITE}/${slug(email.replace(/@.*/, ''))}${type ? `/${slug(type.name)}` : ''}`;
}

export function bookingUrl({ id }: HeldLink): string {
  return `${SITE}/d/${id.slice(0, 13)}`;
}

export class CalendlyApi {
  /** Tests lower it, to get several pages from a few things. */
  largestPage = 100;

  constructor(
    private readonly store: CalendlyStore,
    private readonly oauth: OAuthServer,
  ) {}

  routes(): Router {
    return Router()
      .get('/users/me', (request, response) => {
        const { email, name } = this.caller(request, 'users:read');
        const resource = { uri: userUri(email), name, email, scheduling_url: schedulingUrl(email) };
        response.json({ resource });
      })
      .get('/event_types', this.paged('event_types:read', this.eventTypes.bind(this)))
      .get('/scheduled_events', this.paged('scheduled_events:read', this.bookings.bind(this)))
      .post('/scheduling_links', answering(this.newLink.bind(this), 201));
  }

  private eventTypes(email: string, { active }: ListQuery): object[] {
    return this.store
      .list(email, 'eventTypes')
      .filter((type) => type.active === (active ?? type.active))
      .map((type) => ({
        uri: `${API}/event_types/${type.id}`,
        name: type.name,
        duration: type.duration,
        active: type.active,
        scheduling_url: schedulingUrl(email, type),
      }));
  }

  private bookings(email: string, query: ListQuery): object[] {
    const { status, min_start_time: from = -Infinity, max_start_time: to = Infinity } = query;
    const precise = (time: string): string => new Date(time).toISOString().replace('Z', '000Z');
    return this.store
      .list(email, 'bookings')
      .filter((booking) => booking.status === (status ?? booking.status))
      .filter(({ start_time }) => Date.parse(start_time) >= from && Date.parse(start_time) <= to)
      .map(({ id, ...booking }) => ({
        uri: `${API}/scheduled_events/${id}`,
        calendar_event: null,
        ...booking,
        start_time: precise(booking.start_time),
        end_time: precise(booking.end_time),
        updated_at: precise(booking.start_time),
      }));
  }

  private newLink(request: Request): object {
    const { email } = this.caller(request, 'scheduling_links:write');
    const { owner, owner_type } = valid(newLinkSchema, request.body);
    const type = this.store
      .list(email, 'eventTypes')
      .find(({ id }) => owner === `${API}/event_types/${id}`);
    if (!type) throw refusal(404, 'Resource Not Found', 'No such event type.');
    const link = this.store.put(email, 'links', { eventTypeId: type.id });
    return { resource: { booking_url: bookingUrl(link), owner, owner_type } };
  }

  private paged(
    scope: string,
    find: (email: string, query: ListQuery) => object[],
  ): RequestHandler {
    return answering((request) => {
      const { email } = this.caller(request, scope);
      const query = valid(listSchema, fieldsOf(request.query));
      if (query.user !== userUri(email)) {
        throw refusal(403, 'Permission Denied', 'That is another user.');
      }
      const all = find(email, query);
      const end = query.page_token + Math.min(query.count, this.largestPage);
      const collection = all.slice(query.page_token, end);
      const next = new URL(request.originalUrl, `http://${request.host}`);
      next.searchParams.set('page_token', String(end));
      const hasMore = end < all.length;
      const pagination = {
        count: collection.length,
        next_page: hasMore ? next.href : null,
        next_page_token: hasMore ? String(end) : null,
      };
      return { collection, pagination };
    });
  }

  private caller(request: Request, scope: string): Grant {
    const grant = this.oauth.grantOf(request);
    if (!grant) throw refusal(401, 'Unauthenticated', 'The access token is invalid');
    if (!grant.scopes.includes(scope)) {
      const message = 'The token lacks a scope for this call.';
      throw refusal(403, 'Insufficient scope', message, { required_scopes: [scope] });
    }
    this.store.open(grant.email);
    return grant;
  }
}

function userUri(email: string): string {
  return `${API}/users/${subjectFor(email)}`;
}

function valid<Parsed>(schema: z.ZodType<Parsed>, given: unknown): Parsed {
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const details = result.error.issues.map(({ path, message }) => ({
    parameter: path.join('.'),
    message,
  }));
  throw refusal(400, 'Invalid Argument', 'A parameter is invalid.', { details });
}
