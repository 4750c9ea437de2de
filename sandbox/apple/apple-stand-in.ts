import { Router } from 'express';
import { merge } from '../../server/integrations/calendar/events.js';
import { formatEventTime } from '../../server/scheduler/wording/event-times.js';
import { after, DAY } from '../../server/platform/local-time.js';
import type { Environment } from '../../server/platform/settings.js';
import type { ToolSection } from '../control/tool-views-api.js';
import { basicCredentials } from '../loopback.js';
import { StandIn, type Viewer } from '../tool-stand-in.js';
import { AppPasswords } from './app-passwords.js';
import { calDavApi } from './caldav-api.js';
import { CalendarObjects, occurrencesOf } from './calendar-objects.js';

const DAYS_SHOWN = 90;

/** iCloud's CalDAV server on loopback. */
export class AppleStandIn extends StandIn {
  readonly passwords = new AppPasswords(this.options.folder);
  readonly objects = new CalendarObjects(this.options.folder);

  get settings(): Environment {
    return { CALDAV_URL: this.url };
  }

  sectionsFor({ email, timezone: zone }: Viewer): ToolSection[] {
    const now = this.options.now();
    const events = this.objects
      .of(email)
      .flatMap((held) => occurrencesOf(held, after(now, -DAY), after(now, DAYS_SHOWN * DAY), zone));
    const rows = merge(events, zone).map((event) => ({
      heading: event.title,
      detail: formatEventTime(event, { now, zone }),
      body: event.joinUrl ?? undefined,
    }));
    return [{ title: 'Apple Calendar', rows }];
  }

  protected signInRoutes(): Router {
    return Router().use((request, response, next) => {
      response.locals.email = this.passwords.accountOf(basicCredentials(request) ?? '');
      if (response.locals.email) next();
      else response.status(401).set('WWW-Authenticate', 'Basic realm="MMCalDav"').end();
    });
  }

  protected routes(): Router {
    return calDavApi(this.objects, () => this.url);
  }
}
