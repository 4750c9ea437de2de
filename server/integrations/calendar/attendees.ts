import type { Attendee, CalendarEvent } from '../capabilities/calendar.js';
import { addressesIn, nameKey } from '../drafts/addresses.js';

export interface Namesakes {
  addresses: string[];
  /** One of them is on an event that the user made or answered. Anyone can send an invitation. */
  isMet: boolean;
}

/** "Dana" is "Dana Lee", "Lee, Dana" and, where there is no name, dana.lee@example.com. */
export function goesBy(given: string, { name, address }: Attendee): boolean {
  const isNamed = name !== '' && !name.includes('@');
  const whole = isNamed ? name.split(',').reverse().join(' ') : address.replace(/@.*/, '');
  const words = nameKey(whole).split(' ');
  const [first, ...rest] = nameKey(given).split(' ');
  const opens =
    words[0] === first || (words[1] === first && /^(?:dr|prof|mrs?|ms)$/.test(words[0] ?? ''));
  return opens && rest.every((word) => words.includes(word));
}

/** Everyone on these events who goes by that name. */
export function attendeesNamed(given: string, events: readonly CalendarEvent[]): Namesakes {
  const found = events.flatMap(({ attendees = [], isUnanswered }) =>
    attendees
      .filter((attendee) => goesBy(given, attendee))
      .map(({ address }) => ({ address: address.toLowerCase(), isUnanswered }))
      .filter(({ address }) => addressesIn(address)[0] === address),
  );
  return {
    addresses: [...new Set(found.map(({ address }) => address))],
    isMet: found.some(({ isUnanswered }) => !isUnanswered),
  };
}
