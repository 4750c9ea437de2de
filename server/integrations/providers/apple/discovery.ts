import { z } from 'zod';
import { xmlText, type CalDav, type Resource } from './caldav.js';

const WRITING = ['all', 'write', 'bind'];

/** XML gives an element that comes once as itself, and one that repeats as a list. */
function repeated<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess((found) => [found ?? []].flat(), z.array(item));
}

const names = z.record(z.string(), z.unknown()).transform((element) => Object.keys(element));
/** iCloud leaves out the `href` around some addresses. */
const addresses = z.union([
  xmlText.transform((text) => [text]),
  z.object({ href: repeated(xmlText) }).transform(({ href }) => href),
]);
const component = z.object({ _attributes: z.object({ name: z.string() }) });
const collectionSchema = z.object({
  resourcetype: names.default([]),
  supportedCalendarComponentSet: z.object({ comp: repeated(component) }).optional(),
  currentUserPrivilegeSet: z.object({ privilege: repeated(names) }).optional(),
});

interface CalDavAccount {
  principal: string;
  /** Those that hold events, which leaves out lists of reminders and subscriptions. */
  calendars: string[];
  /** Where new events go. Null when no calendar can be written to. */
  main: string | null;
  /** The email addresses that invitations know the user by. */
  emails: string[];
}

/** Asked afresh each time, since calendars come and go, and iCloud moves accounts between hosts. */
export async function discover(dav: CalDav): Promise<CalDavAccount> {
  const root = await dav.properties(dav.root, ['d:current-user-principal']);
  const [principal] = linked(root, 'currentUserPrincipal');
  if (!principal) throw new Error('The server names no principal.');
  const user = await dav.properties(principal, [
    'c:calendar-home-set',
    'c:calendar-user-address-set',
  ]);
  const [home] = linked(user, 'calendarHomeSet');
  if (!home) throw new Error('The server names no home for calendars.');

  const wanted = [
    'd:resourcetype',
    'd:current-user-privilege-set',
    'c:supported-calendar-component-set',
    'c:schedule-default-calendar-URL',
  ];
  const listed = await dav.properties(home, wanted, '1');
  const calendars = listed.flatMap(asCalendar);
  const writable = calendars.filter(({ isWritable }) => isWritable).map(({ url }) => url);
  const preferred = linked(listed, 'scheduleDefaultCalendarURL').map(asCollection);
  return {
    principal,
    calendars: calendars.map(({ url }) => url),
    main: writable.find((url) => preferred.includes(url)) ?? writable[0] ?? null,
    emails: linked(user, 'calendarUserAddressSet').flatMap((address) => emailIn(address) ?? []),
  };
}

export function emailIn(address: string): string | null {
  return /^mailto:(.+)/i.exec(address)?.[1]?.toLowerCase() ?? null;
}

function linked(resources: Resource[], property: string): string[] {
  return resources.flatMap(({ url, properties }) =>
    (addresses.safeParse(properties[property]).data ?? []).flatMap(
      (href) => URL.parse(href, url)?.href ?? [],
    ),
  );
}

function asCalendar({ url, properties }: Resource): { url: string; isWritable: boolean }[] {
  const collection = collectionSchema.parse(properties);
  const kinds = collection.supportedCalendarComponentSet?.comp.map((each) => each._attributes.name);
  if (!collection.resourcetype.includes('calendar') || kinds?.includes('VEVENT') === false)
    return [];
  const privileges = collection.currentUserPrivilegeSet?.privilege.flat() ?? WRITING;
  return [
    { url: asCollection(url), isWritable: privileges.some((name) => WRITING.includes(name)) },
  ];
}

function asCollection(url: string): string {
  return url.replace(/\/?$/, '/');
}
