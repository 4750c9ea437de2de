import { createHash } from 'node:crypto';
import type { CalendarEvent } from '../../server/integrations/capabilities/calendar.js';
import { eventsIn } from '../../server/integrations/providers/apple/read-events.js';
import { Journal } from '../journal.js';

export interface Held {
  email: string;
  calendar: string;
  name: string;
  text: string;
}

export function etagOf({ text }: Held): string {
  return `"${createHash('sha256').update(text).digest('hex').slice(0, 8)}"`;
}

/** It throws for text that is not an event. */
export function occurrencesOf({ text }: Held, from: Date, to: Date, zone = 'UTC'): CalendarEvent[] {
  return eventsIn({ url: 'http://127.0.0.1/', version: '', text }, { from, to, zone, emails: [] });
}

/** Every account's iCalendar files. */
export class CalendarObjects {
  private readonly accounts = new Map<string, Map<string, Held>>();
  private readonly journal: Journal<Held>;

  constructor(folder: string | null) {
    this.journal = new Journal(folder, 'apple-events', (held) => {
      const files = this.accounts.get(held.email) ?? new Map<string, Held>();
      this.accounts.set(held.email, files.set(`${held.calendar}/${held.name}`, held));
    });
  }

  put(held: Held): void {
    this.journal.append(held);
  }

  find({ email, calendar, name }: Omit<Held, 'text'>): Held | undefined {
    return this.accounts.get(email)?.get(`${calendar}/${name}`);
  }

  of(email: string): Held[] {
    return [...(this.accounts.get(email)?.values() ?? [])];
  }
}
