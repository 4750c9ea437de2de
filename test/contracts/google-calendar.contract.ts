import type { Exchange } from '../../sandbox/traffic.js';
import { startSandbox } from '../support/sandbox.js';
import { calendarUser, hours } from '../e2e/tools/calendar-user.js';
import { googleContract } from './google-discovery.js';

const contract = googleContract('calendar-v3');
const ASKED_FOR = ['calendar.events', 'calendar.calendarlist.readonly'];
let exchanges: Exchange[];

beforeAll(async () => {
  const sandbox = await startSandbox({ LOG_LEVEL: 'silent' });
  try {
    const { traffic, calendar } = sandbox.tools.google;
    const weekly = { summary: 'Standup', recurrence: ['RRULE:FREQ=WEEKLY;COUNT=3'] };
    const user = await calendarUser(sandbox, [
      { ...weekly, ...hours('2027-01-12T09:00', '09:30') },
    ]);
    calendar.largestPage = 2;
    await user.api('GET', '/api/integrations/googlecalendar/calendars');
    for (const text of [
      'add the fair to my calendar on Saturday',
      'move the fair to 2pm',
      'add a meet link to standup',
      'make a meet link',
      'invite dana@example.com to coffee Thursday at 10',
      'SEND',
      'invite lee@example.com to coffee',
      'SEND',
      'cancel standup',
      'yes',
    ]) {
      await user.says(text);
    }
    traffic.cause({
      on: /^POST \/calendar/,
      gives: { status: 503, body: { error: { code: 503, message: 'Down' } } },
    });
    await user.says('add yoga Friday at 6pm to my calendar');
    exchanges = traffic.matching(/ \/calendar\//);
  } finally {
    await sandbox.stop();
  }
});

describe("our requests and the stand-in's answers, against Calendar's discovery document", () => {
  it('exercises every call that we make', () => {
    const calls = exchanges.map((each) => `${contract.methodOf(each)} ${each.status}`);
    expect([...new Set(calls)].sort()).toEqual([
      'calendar.calendarList.list 200',
      'calendar.events.delete 204',
      'calendar.events.get 200',
      'calendar.events.get 404',
      'calendar.events.insert 200',
      'calendar.events.insert 503',
      'calendar.events.list 200',
      'calendar.events.patch 200',
    ]);
  });

  it('finds no violation', () => {
    expect(exchanges.flatMap(contract.violationsOf)).toEqual([]);
  });

  it('makes only calls that our scopes allow', () => {
    const isAllowed = (each: Exchange) =>
      contract.scopesOf(each).some((scope) => ASKED_FOR.includes(scope.split('/').at(-1) ?? ''));
    expect(exchanges.filter((each) => !isAllowed(each))).toEqual([]);
  });

  it.each<[string, Partial<Exchange>, RegExp]>([
    ['an unknown path', { url: '/calendar/v3/events' }, /is not a method/],
    ['a misspelled parameter', { url: '/calendar/v3/calendars/a/events?sendUpdate=all' }, /^query/],
    ['a misspelled field', { body: { title: 'Lunch' } }, /^body .*title/],
    ['a time with no offset', { answer: { start: { dateTime: '2027-01-11T09:00' } } }, /^answer/],
  ])('catches %s', (_name, change, violation) => {
    const insert = exchanges.find(({ method }) => method === 'POST') as Exchange;
    expect(contract.violationsOf({ ...insert, ...change })).toEqual([
      expect.stringMatching(violation),
    ]);
  });
});
