import { Router, type Request, type Response } from 'express';
import { z } from 'zod';
import type { ToolSection } from '../control/tool-views-api.js';
import { fieldsOf } from '../loopback.js';
import { subjectFor } from '../oauth/grants.js';
import type { OAuthDialect } from '../oauth/oauth-dialect.js';
import { ToolStandIn, type StandInOptions, type Viewer } from '../tool-stand-in.js';
import { MeetingStore } from './meeting-store.js';

const DIALECT: OAuthDialect = {
  service: 'Zoom',
  client: { id: 'sandbox-zoom-client', secret: 'sandbox-zoom-secret' },
  paths: { authorization: '/oauth/authorize', token: '/oauth/token' },
  accessLifetimeSeconds: 3600,
  refresh: 'single_use',
  needsBasicAuth: true,
  shapeRefusal: ({ code, message }) => ({ status: 400, body: { reason: message, error: code } }),
};
const MEETINGS_A_DAY = 100;

const meetingSchema = z.object({
  topic: z.string().max(200),
  type: z.literal(2),
  start_time: z.iso.datetime({ precision: 0 }),
  duration: z.int().min(1).max(1440),
  timezone: z.string(),
});

type Answer = [status: number, body: object];

/** Zoom on loopback: OAuth, whose account it is, and scheduling a meeting. */
export class ZoomStandIn extends ToolStandIn {
  readonly meetings = new MeetingStore(this.options.folder, this.options.now);

  constructor(options: StandInOptions) {
    super(DIALECT, options);
  }

  sectionsFor(viewer: Viewer): ToolSection[] {
    return [this.meetings.section(viewer)];
  }

  protected routes(): Router {
    return Router()
      .post('/oauth/revoke', (request, response) => {
        const { token = '' } = fieldsOf(request.body);
        const isLive = this.oauth.isFromClient(request) && this.oauth.grants.read('access', token);
        if (isLive && this.oauth.revoke(token)) response.json({ status: 'success' });
        else response.status(400).json({ reason: 'Invalid Token!', error: 'invalid_request' });
      })
      .get(
        '/v2/users/me',
        this.needing('user:read:user', (email) => [200, { id: subjectFor(email), email }]),
      )
      .post(
        '/v2/users/me/meetings',
        this.needing('meeting:write:meeting', (email, body) => this.schedule(email, body)),
      );
  }

  private schedule(email: string, body: unknown): Answer {
    const details = meetingSchema.safeParse(body).data;
    if (!details) return [400, { code: 300, message: 'Validation Failed.' }];
    if (this.meetings.madeToday(email) >= MEETINGS_A_DAY) {
      return [429, { code: 429, message: 'You have exceeded the daily rate limit (100).' }];
    }
    return [201, this.meetings.add(email, details)];
  }

  private needing(
    scope: string,
    handle: (email: string, body: unknown) => Answer,
  ): (request: Request, response: Response) => void {
    const answer = (request: Request): Answer => {
      const grant = this.oauth.grantOf(request);
      if (!grant) return [401, { code: 124, message: 'Invalid access token.' }];
      if (grant.scopes.includes(scope)) return handle(grant.email, request.body);
      return [400, { code: 4711, message: `The token does not contain scopes:[${scope}].` }];
    };
    return (request, response) => {
      const [status, body] = answer(request);
      response.status(status).json(body);
    };
  }
}
