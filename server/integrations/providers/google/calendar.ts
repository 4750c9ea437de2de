import type { Settings } from '../../../platform/settings.js';
import { chosenCalendars, type Calendar } from '../../capabilities/calendar.js';
import type { Access, ToolDefinition } from '../../provider.js';
import { onFault } from '../../tool-error.js';
import { GoogleEvents, PRIMARY } from './calendar-events.js';
import { scope } from './client.js';
import { meetLinks } from './meet.js';

export function googleCalendar(settings: Settings): ToolDefinition {
  return {
    scopes: [scope('calendar.events')],
    optionalScopes: [scope('calendar.calendarlist.readonly')],
    capabilities: {
      calendar: (access) => openCalendar(settings, access),
      meetings: (access) => meetLinks(settings, access),
    },
  };
}

function openCalendar(settings: Settings, access: Access): Calendar {
  const events = new GoogleEvents(settings, access);
  return {
    async list(from, to) {
      // The main one goes first and alone, so that a stale token is refreshed once.
      const main = await events.list(PRIMARY, from, to);
      // One that was deleted or unshared since they chose it has no events for them.
      const further = chosenCalendars(access.connection.options).map((id) =>
        events.list(id, from, to).catch(onFault([], 'not_found')),
      );
      return [main, ...(await Promise.all(further))].flat();
    },
    create: (event) => events.create(event),
    editor: events,
    choices: () => events.calendars(),
    meetingService: 'googlemeet',
  };
}
