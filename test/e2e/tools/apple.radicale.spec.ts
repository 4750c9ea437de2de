import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { basicAuthorization } from '../../../server/integrations/http.js';
import { Toolbox } from '../../../server/integrations/toolbox.js';
import { eventually } from '../../support/eventually.js';
import { freePort } from '../../support/free-port.js';
import { startSandbox, type TestSandbox } from '../../support/sandbox.js';
import { EASTERN, ics, PASSWORD, signIn } from './apple-support.js';

const ACCOUNTS = ['ana@example.com', 'ben@example.com', 'cy@example.com'];
const [ANA, BEN, CY] = ACCOUNTS;
const ZONES = {
  'work/standup': EASTERN.replace('Eastern Standard Time', 'America/New_York'),
  'work/outlook': EASTERN,
  'work/tokyo': `BEGIN:VTIMEZONE TZID:Asia/Tokyo BEGIN:STANDARD DTSTART:19700101T000000
    TZOFFSETFROM:+0900 TZOFFSETTO:+0900 END:STANDARD END:VTIMEZONE`,
};

let [folder, url]: string[] = [];
let radicale: ChildProcess;
let sandbox: TestSandbox;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'radicale-'));
  const host = `127.0.0.1:${await freePort()}`;
  url = `http://${host}`;
  const [users, config] = [join(folder, 'users'), join(folder, 'config')];
  await writeFile(users, ACCOUNTS.map((account) => `${account}:${PASSWORD}\n`).join(''));
  const sections = [
    `[server]\nhosts = ${host}`,
    `[auth]\ntype = htpasswd\nhtpasswd_filename = ${users}\nhtpasswd_encryption = plain\ndelay = 0`,
    `[rights]\ntype = owner_only`,
    `[storage]\nfilesystem_folder = ${join(folder, 'collections')}`,
  ];
  await writeFile(config, sections.join('\n'));
  radicale = spawn('radicale', ['--config', config], { stdio: 'ignore' });
  await once(radicale, 'spawn');
  sandbox = await startSandbox({ CALDAV_URL: url, LOG_LEVEL: 'silent' });
  await eventually(() => fetch(url));
});

afterAll(async () => {
  await sandbox?.stop();
  if (radicale.kill()) await once(radicale, 'exit');
  await rm(folder, { recursive: true, force: true });
});

async function ask(account: string, method: string, path: string, body?: string) {
  const headers = { Authorization: basicAuthorization(account, PASSWORD) };
  const response = await fetch(`${url}/${account}/${path}`, { method, headers, body });
  if (!response.ok) throw new Error(`Radicale answered ${response.status} to ${method} ${path}.`);
  return response.text();
}

async function userWith(account: string, ...calendars: string[]) {
  for (const calendar of calendars) await ask(account, 'MKCALENDAR', calendar);
  const user = await sandbox.newUser();
  expect((await signIn(user, PASSWORD.toUpperCase(), account)).status).toBe(200);
  return user;
}

it('is refused a wrong password', async () => {
  const { body } = await signIn(await sandbox.newUser(), 'aaaa-bbbb-cccc-dddd', ANA);
  expect(body.error.code).toBe('wrong_password');
});

it('reads repeating, all-day, floating and other-zone events', async () => {
  const user = await userWith(ANA, 'home', 'work');
  const files = {
    'work/standup': [
      `SUMMARY:Standup DTSTART;TZID=America/New_York:20260706T120000 DURATION:PT15M
       RRULE:FREQ=WEEKLY;BYDAY=MO,TU,WE,TH EXDATE;TZID=America/New_York:20270113T120000`,
      `SUMMARY:Late standup RECURRENCE-ID;TZID=America/New_York:20270114T120000
       DTSTART;TZID=America/New_York:20270114T160000 DURATION:PT15M`,
    ],
    'work/tokyo': ['SUMMARY:Tokyo R&D DTSTART;TZID=Asia/Tokyo:20270113T090000 DURATION:PT1H'],
    'work/outlook': [
      'SUMMARY:Budget DTSTART;TZID=Eastern Standard Time:20270113T140000 DURATION:PT30M',
    ],
    'home/birthday': ["SUMMARY:Zoë's birthday DTSTART;VALUE=DATE:19900112 RRULE:FREQ=YEARLY"],
    'home/trip': ['SUMMARY:Trip DTSTART;VALUE=DATE:20270114 DTEND;VALUE=DATE:20270116'],
    'home/run': ['SUMMARY:Run DTSTART:20270113T063000 DTEND:20270113T070000'],
    'home/past': ['SUMMARY:Over DTSTART:20260112T200000Z DURATION:PT1H'],
  };
  for (const [path, events] of Object.entries(files)) {
    await ask(ANA, 'PUT', `${path}.ics`, ics(path, events, ZONES[path]));
  }

  const agenda = async (day: string) =>
    (await user.says(`what's on my calendar ${day}?`)).match(/(?<=^- ).+/gm);
  expect(await agenda('tomorrow')).toEqual([
    "Zoë's birthday (all day)",
    '9:00-9:15 AM Standup',
    '4:00-5:00 PM Tokyo R&D',
  ]);
  expect(await agenda('Wednesday')).toEqual(['6:30-7:00 AM Run', '11:00-11:30 AM Budget']);
  expect(await agenda('Thursday')).toEqual(['Trip (all day)', '1:00-1:15 PM Late standup']);
  expect(await agenda('Friday')).toEqual(['Trip (all day)']);
  expect(await user.says('am I free tomorrow at 4:30pm?')).toContain('Tokyo R&D');
});

it('adds an event by text', async () => {
  const user = await userWith(BEN, 'home');
  expect(await user.says('put lunch with Jo on my calendar Friday at 1pm')).toMatch(
    /^Added to your Apple/,
  );
  expect(await ask(BEN, 'GET', 'home/')).toMatch(
    /DTSTART:20270115T210000Z[^]*SUMMARY:lunch with Jo/,
  );
  expect(await user.says("what's on my calendar Friday?")).toContain('1:00-2:00 PM lunch with Jo');
});

it('keeps a title as text, and never writes over an event', async () => {
  const user = await userWith(CY, 'home');
  const [{ api }] = await sandbox.running.app.get(Toolbox).openAll(user.id, 'calendar');
  const day = { start: '2027-01-15', end: '2027-01-16', isAllDay: true };
  const event = { key: 'a'.repeat(32), zone: 'UTC', guests: [], link: null, ...day };
  const plain = `a, b; c\\n <d> & ${'🎂'.repeat(40)}`;
  await api.create({ ...event, title: `${plain}\r\nATTENDEE:mailto:jo@example.com` });
  await api.create({ ...event, title: 'Again' });
  expect(await api.list(new Date('2027-01-14'), new Date('2027-01-17'), 'UTC')).toMatchObject([
    { ...day, uid: event.key, title: `${plain} ATTENDEE:mailto:jo@example.com`, guests: [] },
  ]);
});
