import { DateTime } from 'luxon';
import { randomUUID } from 'node:crypto';
import type { ToolSection } from '../control/tool-views-api.js';
import { Journal } from '../journal.js';
import type { Viewer } from '../tool-stand-in.js';
import {
  instanceId,
  instancesOf,
  momentOf,
  timeFault,
  type GoogleEvent,
} from './calendar-occurrences.js';
import { GoogleError } from './google-api.js';

const DAYS_SHOWN = 30;

/** An account's main calendar has the account's address as its id. */
export interface HeldCalendar {
  owner: string;
  id: string;
  summary: string;
  timeZone: string;
}

interface Entry {
  calendar: HeldCalendar;
  event?: GoogleEvent;
}

/** Every account's calendars. A moved or cancelled instance is stored under the instance's id. */
export class CalendarStore {
  private readonly calendars = new Map<string, HeldCalendar>();
  private readonly events = new Map<string, Map<string, GoogleEvent>>();
  private readonly journal: Journal<Entry>;
  private revision = 0;

  constructor(
    folder: string | null,
    private readonly now: () => Date,
  ) {
    this.journal = new Journal(folder, 'google-calendar', ({ calendar, event }) => {
      this.revision += 1;
      this.calendars.set(keyOf(calendar), calendar);
      if (event?.id) this.events.set(keyOf(calendar), this.eventsIn(calendar).set(event.id, event));
    });
  }

  calendarsOf(owner: string): HeldCalendar[] {
    const own = [...this.calendars.values()].filter((calendar) => calendar.owner === owner);
    const main = { owner, id: owner, summary: owner, timeZone: 'UTC' };
    return own.some(({ id }) => id === owner) ? own : [main, ...own];
  }

  /** As if made in Google's own app. An id that is there already is changed, or cancelled. */
  add(calendar: HeldCalendar, events: readonly GoogleEvent[]): void {
    const zone = calendar.timeZone;
    const merged = events.map((event, index) => {
      const { recurringEventId: seriesId, originalStartTime: original } = event;
      const id = seriesId && original ? instanceId(seriesId, original, zone) : event.id;
      const series = events.find((each) => each.id === seriesId);
      const whole = { ...(id && this.find(calendar, id)), ...event, id };
      const fault = whole.status === 'cancelled' ? null : timeFault(whole, zone);
      if (fault) throw new GoogleError(400, 'invalid', `Event ${index + 1}: ${fault}`);
      return seriesId && series ? { summary: series.summary, ...whole } : whole;
    });
    this.journal.append({ calendar });
    for (const event of merged) this.put(calendar, event);
  }

  /** Fills in what Google does, and gives the event a new version. */
  put(calendar: HeldCalendar, given: GoogleEvent): GoogleEvent {
    const id = given.id ?? randomUUID().replaceAll('-', '');
    const { owner } = calendar;
    const organizer = given.organizer ?? { email: calendar.id };
    const event: GoogleEvent = {
      status: 'confirmed',
      iCalUID: `${given.recurringEventId ?? id}@google.com`,
      ...given,
      kind: 'calendar#event',
      id,
      etag: `"${this.revision}"`,
      updated: this.now().toISOString(),
      organizer: { ...organizer, ...(organizer.email === calendar.id && { self: true }) },
      attendees: given.attendees?.map((each) => ({
        responseStatus: 'needsAction',
        ...each,
        ...(each.email?.toLowerCase() === owner && { self: true }),
      })),
    };
    for (const side of ['start', 'end'] as const) {
      if (!event[side]?.dateTime) continue;
      const moment = momentOf(event[side], calendar.timeZone);
      event[side] = { ...event[side], dateTime: moment.toISO({ suppressMilliseconds: true }) };
    }
    this.journal.append({ calendar, event });
    return event;
  }

  find(calendar: HeldCalendar, id: string): GoogleEvent | undefined {
    const events = this.eventsIn(calendar);
    const [, seriesId = '', stamp = ''] = /^(.+)_(\d{8}(?:T\d{6}Z)?)$/.exec(id) ?? [];
    const series = events.get(seriesId);
    if (events.has(id) || !series?.recurrence?.length) return events.get(id);
    const start = DateTime.fromISO(stamp, { zone: calendar.timeZone });
    return instancesOf(series, start, start, calendar.timeZone).find((each) => each.id === id);
  }

  /** Events and instances by their start, cancelled ones too. */
  within(calendar: HeldCalendar, from: DateTime, to: DateTime): GoogleEvent[] {
    const events = this.eventsIn(calendar);
    const zone = calendar.timeZone;
    const startOf = (event: GoogleEvent): DateTime =>
      momentOf(event.start ?? event.originalStartTime, zone);
    const endOf = (event: GoogleEvent): DateTime =>
      event.end ? momentOf(event.end, zone) : startOf(event);
    return [...events.values()]
      .filter(({ recurringEventId }) => events.get(recurringEventId ?? '')?.status !== 'cancelled')
      .flatMap((event) =>
        event.recurrence?.length && event.status !== 'cancelled'
          ? instancesOf(event, from, to, zone).filter(({ id }) => !events.has(id ?? ''))
          : event,
      )
      .filter((event) => startOf(event) < to && endOf(event) > from)
      .sort((first, second) => startOf(first).toMillis() - startOf(second).toMillis());
  }

  section({ email, timezone }: Viewer): ToolSection {
    const today = DateTime.fromJSDate(this.now(), { zone: timezone }).startOf('day');
    const rows = this.calendarsOf(email)
      .flatMap((calendar) => this.within(calendar, today, today.plus({ days: DAYS_SHOWN })))
      .filter(({ status }) => status !== 'cancelled')
      .map(({ summary, start, end, attendees = [], hangoutLink, location }) => {
        const [from, to] = [start, end].map((time) => momentOf(time, timezone).setZone(timezone));
        const hours = `${from?.toFormat('h:mm a') ?? ''} to ${to?.toFormat('h:mm a') ?? ''}`;
        const guests = attendees.map(
          (each) => `${each.email ?? ''} (${each.responseStatus ?? ''})`,
        );
        return {
          heading: summary ?? '(no title)',
          detail: `${from?.toFormat('ccc LLL d') ?? ''}, ${start?.date ? 'all day' : hours}`,
          body: [location, hangoutLink, ...guests].filter(Boolean).join('\n') || undefined,
        };
      });
    return { title: 'Google Calendar', rows };
  }

  private eventsIn(calendar: HeldCalendar): Map<string, GoogleEvent> {
    return this.events.get(keyOf(calendar)) ?? new Map<string, GoogleEvent>();
  }
}

function keyOf({ owner, id }: HeldCalendar): string {
  return `${owner} ${id}`;
}
