import { attendeesNamed, goesBy } from '../../../integrations/calendar/attendees.js';
import type { CalendarEvent } from '../../../integrations/capabilities/calendar.js';
import { addressesIn, nameKey } from '../../../integrations/drafts/addresses.js';
import { anywhere, opening, part, whole } from '../../../language/patterns/pattern.js';

export interface Recipient {
  /** What the user calls them. */
  name: string | null;
  address: string;
}

/** All that a recipient may be. */
interface KnownAddresses {
  contacts: readonly Recipient[];
  /** Those that the user has lately typed. */
  typed: readonly string[];
  own: string;
  meetings: readonly CalendarEvent[];
}

export type Unresolved =
  | { problem: 'unknown_name'; given: string }
  | { problem: 'namesakes'; given: string; addresses: string[] }
  | { problem: 'malformed'; given: string }
  | { problem: 'not_typed'; given: string };

const MOST_NAME_WORDS = 4;
const LONGEST_NAME = 60;

const WEEKDAY = part`(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|satur|sun)day`;
/** With one of these, the words are more than a name: "Dana tomorrow", "Dana the report". */
const NOT_IN_A_NAME = anywhere`
  today|tomorrow|tmrw?|tonight|later|soon|asap|now|back|again|first|${WEEKDAY}|next|every|this|that
  |at|on|by|in|for|to|from|with|before|after|when|if|is|was|are|has|not|an?|it|him|her|them|you|u
  |i|we|some|all|address|list|(?<=\w )(?:the|my|our|your|his|their)`;
const ROLE = anywhere`
  landlord|landlady|boss|manager|hr|team|school|office|work|support|dentist|doctor|teacher|bank
  |professor|accountant|lawyer|everyone|client|vet|gym|insurance|me|myself`;
const POSSESSED = opening`my|the|our`;
const SELF = whole`me|myself`;

/** "Dana", "Dana at dana@example.com" or "Dana <dana@example.com>", in its parts. */
export function splitPerson(given: string): { name: string | null; address: string | null } {
  const [address = null] = addressesIn(given);
  const name = given
    .replace(/\S*@\S*/g, '')
    .replace(/ at *$|[\s,:(<"“”)>-]+$|^["“]/gi, '')
    .trim();
  return { name: name || null, address };
}

export function couldBeName(words: string): boolean {
  const isShort = words.length <= LONGEST_NAME && words.split(' ').length <= MOST_NAME_WORDS;
  return isShort && /^\p{L}[\p{L}\p{M} .'’-]*$/u.test(words) && !NOT_IN_A_NAME.test(words);
}

/** One that a greeting can use, unlike "my landlord". */
export function isPersonsName(name: string): boolean {
  return couldBeName(name) && !POSSESSED.test(name) && !ROLE.test(name);
}

/** The people in "Dana, x@example.com and my boss". Null if any of it is something else. */
export function peopleIn(words: string): string[] | null {
  const people = words
    .split(/[,;&]|\s(?:and|plus)\s|(?<=@\S+)\s(?=\S+@)/i)
    .map((each) => each.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
  const isPerson = (given: string): boolean => {
    const { name } = splitPerson(given);
    if (!given.includes('@')) return couldBeName(given);
    return /@\S*$/.test(given) && (name === null || couldBeName(name));
  };
  return people.length > 0 && people.every(isPerson) ? people : null;
}

/** Never guesses: an address is one that the user typed, the one they gave for that very name, or its only attendee's. */
export function resolvePerson(given: string, known: KnownAddresses): Recipient | Unresolved {
  const { name, address } = splitPerson(given);
  if (!given.includes('@')) {
    if (SELF.test(given)) return { name: null, address: known.own };
    const contact = known.contacts.find((each) => nameKey(each.name ?? '') === nameKey(given));
    return contact ?? resolveAttendee(given, known);
  }
  if (!address || given.split('@').length > 2) return { problem: 'malformed', given };

  const contact = known.contacts.find((each) => each.address === address);
  const isKnown = contact !== undefined || [known.own, ...known.typed].includes(address);
  return isKnown
    ? { name: name ?? contact?.name ?? null, address }
    : { problem: 'not_typed', given };
}

/** The greeting uses the user's word for them, since a stranger may have written the calendar's. */
function resolveAttendee(
  given: string,
  { meetings, contacts, own }: KnownAddresses,
): Recipient | Unresolved {
  const { addresses, isMet } = attendeesNamed(given, isPersonsName(given) ? meetings : []);
  const saved = contacts.filter(({ name, address }) =>
    goesBy(given, { name: name ?? '', address }),
  );
  const all = [...new Set([...saved.map(({ address }) => address), ...addresses])].filter(
    (each) => each !== own,
  );
  const [address, another] = all;
  if (!isMet || !address) return { problem: 'unknown_name', given };
  return another ? { problem: 'namesakes', given, addresses: all } : { name: given, address };
}

export function isSamePerson({ name, address }: Recipient, given: string): boolean {
  return address === splitPerson(given).address || nameKey(name ?? '') === nameKey(given);
}
