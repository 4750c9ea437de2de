import { Router } from 'express';
import { serveOnLoopback, type LoopbackServer } from '../../../sandbox/loopback.js';
import { appleCalendar } from '../../../server/integrations/providers/apple/calendar.js';
import {
  mayReceivePassword,
  UntrustedAddress,
} from '../../../server/integrations/providers/apple/trusted-address.js';

const ICLOUD = 'https://caldav.icloud.com';

it.each([
  ['https://caldav.icloud.com/1/principal/', ICLOUD, true],
  ['https://P42-caldav.iCloud.com:443/1/calendars/', ICLOUD, true],
  ['https://p7-caldav.icloud.com.cn/', 'https://caldav.icloud.com.cn', true],
  ['https://dav.example.com/a/', 'https://dav.example.com/dav/', true],
  ['http://caldav.icloud.com/', ICLOUD, false],
  ['http://p42-caldav.icloud.com/', ICLOUD, false],
  ['https://p42-caldav.icloud.com:8443/', ICLOUD, false],
  ['https://caldav.icloud.com.example.com/', ICLOUD, false],
  ['https://p42-caldav.icloud.com.cn/', ICLOUD, false],
  ['https://p42-caldav-icloud.com/', ICLOUD, false],
  ['https://p42-caldav.ícloud.com/', ICLOUD, false],
  ['https://www.icloud.com/', ICLOUD, false],
  ['https://caldav.icloud.com@example.com/', ICLOUD, false],
  ['https://example.com\\@caldav.icloud.com/', ICLOUD, false],
  ['https://someone@caldav.icloud.com/', ICLOUD, false],
  ['blob:https://caldav.icloud.com/1', ICLOUD, false],
  ['not an address', ICLOUD, false],
  ['https://p42-caldav.icloud.com/', 'https://dav.example.com', false],
  ['https://p42-dav.example.com/', 'https://dav.example.com', false],
])('%s, with %s configured: %s', (address, configured, isAllowed) => {
  expect(mayReceivePassword(address, configured)).toBe(isAllowed);
});

describe('a server that names another', () => {
  let [configured, other]: LoopbackServer[] = [];
  let names: {
    principal?: string;
    home?: string;
    calendar?: string;
    redirect?: string;
    report?: string;
  };
  let strays: string[];

  const answer = (href: string, properties: string) =>
    `<multistatus xmlns="DAV:"><response><href>${href}</href><propstat><prop>${properties}</prop></propstat></response></multistatus>`;
  const link = (name: string, href: string) =>
    answer('/', `<${name}><href>${href}</href></${name}>`);
  const pages = () => ({
    '/': link('current-user-principal', `${names.principal ?? ''}/me/`),
    '/me/': link('calendar-home-set', `${names.home ?? ''}/home/`),
    '/home/': answer(`${names.calendar ?? ''}/old/`, '<resourcetype><calendar/></resourcetype>'),
    '/new/': names.report ?? '<multistatus xmlns="DAV:"/>',
  });

  beforeAll(async () => {
    other = await serveOnLoopback(
      Router().use((request, response) => response.end(String(strays.push(request.url)))),
    );
    configured = await serveOnLoopback(
      Router().use(({ path }, response) => {
        if (path.startsWith('/old/')) response.redirect(307, names.redirect ?? '/new/');
        else response.status(207).type('xml').send(pages()[path]);
      }),
    );
  });
  beforeEach(() => void (strays = []));
  afterAll(() => Promise.all([configured.close(), other.close()]));

  const direct = (call) => call('Basic secret');
  const calendar = () =>
    appleCalendar(configured.url, { connection: {}, read: direct, write: direct } as any);
  const list = () => calendar().list(new Date(0), new Date(1000), 'UTC');
  const create = () =>
    calendar().create({
      key: 'k',
      title: 'a',
      start: '2027-01-11',
      end: '2027-01-12',
      isAllDay: true,
    } as any);

  it('is followed while it stays on its own host', async () => {
    names = { principal: configured.url, home: configured.url, calendar: configured.url };
    expect(await list()).toEqual([]);
    expect(await create()).toMatchObject({ uid: 'k' });
  });

  it.each(['principal', 'home', 'calendar', 'redirect'])(
    'sends nothing to its %s',
    async (name) => {
      for (const address of [other.url, other.url.replace('http:', '')]) {
        names = { [name]: address };
        await expect(list()).rejects.toThrow(UntrustedAddress);
        await expect(create()).rejects.toThrow(UntrustedAddress);
      }
      expect(strays).toEqual([]);
    },
  );

  it.each([
    ['redirects in a circle', () => ({ redirect: '/old/' }), 'HTTP 307'],
    ['answers with a web page', () => ({ report: '<html>Sorry</html>' }), 'not a whole'],
    ['stops halfway', () => ({ report: '<multistatus><response><href>' }), 'not a whole'],
    ['says too much', () => ({ report: ' '.repeat(10_000_001) }), 'too large'],
  ])('is not taken for an empty calendar when it %s', async (_, given, message) => {
    names = given();
    await expect(list()).rejects.toThrow(message);
  });
});
