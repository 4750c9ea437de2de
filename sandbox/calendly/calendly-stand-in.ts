import { Router } from 'express';
import { formatEventTime } from '../../server/scheduler/wording/event-times.js';
import type { ToolSection } from '../control/tool-views-api.js';
import { fieldsOf } from '../loopback.js';
import type { OAuthDialect } from '../oauth/oauth-dialect.js';
import { OAuthServer } from '../oauth/oauth-server.js';
import { ToolStandIn, type Viewer } from '../tool-stand-in.js';
import { bookingUrl, CalendlyApi, schedulingUrl } from './calendly-api.js';
import { CalendlyStore } from './calendly-store.js';

const DIALECT: OAuthDialect = {
  service: 'Calendly',
  client: { id: 'sandbox-calendly-client', secret: 'sandbox-calendly-secret' },
  paths: { authorization: '/oauth/authorize', token: '/oauth/token' },
  accessLifetimeSeconds: 7200,
  refresh: 'single_use',
  needsBasicAuth: true,
};

export class CalendlyStandIn extends ToolStandIn {
  readonly oauth = new OAuthServer(DIALECT, this.options);
  readonly store = new CalendlyStore(this.options.folder);
  readonly api = new CalendlyApi(this.store, this.oauth);

  sectionsFor({ email, timezone: zone }: Viewer): ToolSection[] {
    const where = { now: this.options.now(), zone };
    const types = this.store.list(email, 'eventTypes');
    const bookable = types
      .filter(({ active }) => active)
      .map((type) => ({ heading: type.name, detail: schedulingUrl(email, type) }));
    const links = this.store.list(email, 'links').map((link) => ({
      heading: types.find(({ id }) => id === link.eventTypeId)?.name ?? '',
      detail: bookingUrl(link),
    }));
    const bookings = this.store
      .list(email, 'bookings')
      .filter(({ status }) => status === 'active')
      .map(({ name, start_time: start, end_time: end }) => ({
        heading: name,
        detail: formatEventTime({ start, end, isAllDay: false }, where),
      }));
    return [
      { title: 'Calendly event types', rows: bookable },
      { title: 'Calendly single-use links', rows: links },
      { title: 'Calendly bookings', rows: bookings },
    ];
  }

  protected routes(): Router {
    return Router()
      .post('/oauth/revoke', (request, response) => {
        const { client_id: id, client_secret: secret, token } = fieldsOf(request.body);
        if (id !== DIALECT.client.id || secret !== DIALECT.client.secret) {
          const error_description = 'The client id or secret is wrong.';
          response.status(403).json({ error: 'unauthorized_client', error_description });
          return;
        }
        this.oauth.revoke(token);
        response.json({});
      })
      .use(this.api.routes());
  }
}
