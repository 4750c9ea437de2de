import { Logger } from '@nestjs/common';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { realNow } from '../../../platform/clock.js';
import type { Calendar, CalendarEvent, NewEvent } from '../../capabilities/calendar.js';
import type { Access } from '../../provider.js';
import { settleBy, ToolError } from '../../tool-error.js';
import { CalDav, xmlText, type Resource } from './caldav.js';
import { discover } from './discovery.js';

const MOST_CALENDARS = 100;
const MOST_EVENTS = 5000;
const CALENDARS_AT_ONCE = 4;

const log = new Logger('AppleCalendar');

/** Every calendar of the account counts, since Apple starts everyone off with several. */
export function appleCalendar(root: string, access: Access): Calendar {
  const call = <Result>(
    kind: 'read' | 'write',
    ask: (dav: CalDav) => Promise<Result>,
  ): Promise<Result> => access[kind]((token) => ask(new CalDav(root, token)));
  const refusal = (): ToolError => new ToolError(access.connection.tool, 'refused');

  async function resourcesIn(calendars: string[], from: Date, to: Date): Promise<Resource[]> {
    if (calendars.length > MOST_CALENDARS) throw refusal();
    const found: Resource[][] = [];
    for (let at = 0; at < calendars.length; at += CALENDARS_AT_ONCE) {
      const reads = calendars
        .slice(at, at + CALENDARS_AT_ONCE)
        .map((url) => call('read', (dav) => dav.eventsBetween(url, from, to)));
      found.push(...(await Promise.all(reads)));
    }
    // iCloud lists the calendar itself among its events.
    return found.flat().filter(({ url }) => !calendars.includes(url));
  }

  async function list(from: Date, to: Date, zone: string): Promise<CalendarEvent[]> {
    const { calendars, emails } = await call('read', discover);
    const { eventsIn } = await import('./read-events.js');
    const events: CalendarEvent[] = [];
    for (const { url, properties } of await resourcesIn(calendars, from, to)) {
      const version = xmlText.safeParse(properties.getetag).data ?? '';
      try {
        const text = xmlText.parse(properties.calendarData);
        events.push(...eventsIn({ url, version, text }, { from, to, zone, emails }));
      } catch {
        // Anyone can send an invitation, and a broken one must not take the calendar with it.
        log.warn({ profileId: access.connection.profileId }, 'An event could not be read');
      }
      // Part of a calendar must not pass for the whole.
      if (events.length > MOST_EVENTS) throw refusal();
      await letOthersRun();
    }
    return events;
  }

  /** The key names the resource, so a look settles whether a lost or refused PUT is there. */
  async function create(event: NewEvent): Promise<CalendarEvent> {
    const { main } = await call('read', discover);
    if (!main) throw refusal();
    const { toICalendar } = await import('./write-event.js');
    const { key: uid, title, start, end, isAllDay, link } = event;
    const url = `${main}${uid}.ics`;
    const joinUrl = link && link !== 'own' ? link.url : null;
    const text = toICalendar(event, joinUrl, realNow());
    const look = (): Promise<string> => call('read', (dav) => dav.read(url));
    await call('write', (dav) => dav.create(url, text)).catch(settleBy(look, 'conflict'));
    const alone = { isBusy: true, isOwn: true, isUnanswered: false, guests: [] };
    const address = { calendarId: main, id: url, uid, version: '' };
    return { ...address, title, start, end, isAllDay, joinUrl, ...alone };
  }

  return { list, create };
}
