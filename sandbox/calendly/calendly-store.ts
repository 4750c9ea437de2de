import { randomUUID } from 'node:crypto';
import { Journal } from '../journal.js';
import { subjectFor } from '../oauth/grants.js';

export interface HeldEventType {
  id: string;
  name: string;
  duration: number;
  active: boolean;
}

interface HeldBooking {
  id: string;
  name: string;
  start_time: string;
  end_time: string;
  status: 'active' | 'canceled';
  location?: object;
  /** The copy that Calendly wrote to the host's own calendar. */
  calendar_event?: { kind: string; external_id: string };
}

export interface HeldLink {
  id: string;
  eventTypeId: string;
}

interface Items {
  eventTypes: HeldEventType;
  bookings: HeldBooking;
  links: HeldLink;
}
type Kind = keyof Items;

/** What each Calendly account holds. Storing something under its id again replaces it. */
export class CalendlyStore {
  private readonly lists = new Map<string, Map<string, Items[Kind]>>();
  private readonly journal: Journal<{ key: string; item: Items[Kind] }>;

  constructor(folder: string | null) {
    this.journal = new Journal(folder, 'calendly', ({ key, item }) => {
      this.lists.set(
        key,
        (this.lists.get(key) ?? new Map<string, Items[Kind]>()).set(item.id, item),
      );
    });
  }

  /** Calendly gives every new account one event type. */
  open(email: string): void {
    if (this.list(email, 'eventTypes').length > 0) return;
    const usual = { id: subjectFor(email), name: '30 Minute Meeting', duration: 30, active: true };
    this.put(email, 'eventTypes', usual);
  }

  put<Name extends Kind>(
    email: string,
    kind: Name,
    fields: Omit<Items[Name], 'id'> & { id?: string },
  ): Items[Name] {
    const item = { id: randomUUID(), ...fields } as Items[Name];
    this.journal.append({ key: `${email} ${kind}`, item });
    return item;
  }

  list<Name extends Kind>(email: string, kind: Name): Items[Name][] {
    return [...(this.lists.get(`${email} ${kind}`)?.values() ?? [])] as Items[Name][];
  }
}
