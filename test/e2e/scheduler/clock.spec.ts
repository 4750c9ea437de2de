import { useSandbox } from '../../support/sandbox.js';
import type { TestUser } from '../../support/sandbox-client.js';

// The clock only moves forward, so the cases are in date order.
const sandbox = useSandbox();

afterEach(() => sandbox.rows.retireUsers());

async function userAt(instant: string, fields: Record<string, unknown> = {}) {
  await sandbox.moveTo(instant, { jump: true });
  const user = await sandbox.newUser(fields);
  await user.says('check in at 8am, 1pm and 6pm');
  return user;
}

const timeline = async (user: TestUser) =>
  (await user.newTexts()).map(({ at, kind }) => `${user.local(at)} ${kind}`);
const instantsOf = async (user: TestUser, kind: string) =>
  (await user.texts(kind)).map(({ at }) => at.slice(0, 16));

describe('after an outage', () => {
  it.each([
    ['over one check-in and into the next', '2027-01-12', '13:20', ['Tue 13:40 checkin'], 1],
    ['that leaves both check-ins stale', '2027-01-19', '14:45', [], 2],
  ])('%s, reminders come once and late', async (_name, day, back, checkIns, skips) => {
    const user = await userAt(`${day}T15:00:00Z`);
    await user.says('remind me at noon to call the vet');
    await user.says('remind me at 11am to move the car');
    await user.waitsUntil('07:50');
    await user.newTexts();

    await user.waitsUntil(back, { jump: true });
    await sandbox.wait({ minutes: 20 });
    expect(await timeline(user)).toEqual([`Tue ${back} reminder`, ...checkIns]);
    await user.waitsUntil('18:00');
    expect((await timeline(user)).at(-1)).toBe('Tue 18:00 checkin');

    expect((await user.texts('reminder')).map(({ body }) => body)).toEqual([
      expect.stringMatching(/late.*move the car.*call the vet/s),
    ]);
    const skipped = "SELECT reason FROM messages WHERE profile_id = $1 AND status = 'skipped'";
    expect(await sandbox.sql(skipped, [user.id])).toEqual(
      Array(skips).fill({ reason: 'too_late' }),
    );
  });
});

it('a monthly repeat skips no month and does not drift', async () => {
  const start = '2027-01-25T16:30:00Z';
  const [rent, invoice] = [await userAt(start), await userAt(start, { timezone: 'Europe/London' })];
  await rent.says('remind me to pay rent on the 30th of every month at 10am');
  await invoice.says('remind me to send invoices on the last day of every month at 9am');
  await sandbox.moveTo('2027-04-01T00:00:00Z');

  expect(await instantsOf(rent, 'reminder')).toEqual([
    '2027-01-30T18:00',
    '2027-02-28T18:00',
    '2027-03-30T17:00',
  ]);
  expect(await instantsOf(invoice, 'reminder')).toEqual([
    '2027-01-31T09:00',
    '2027-02-28T09:00',
    '2027-03-31T08:00',
  ]);
});

it('on a trip, check-ins and repeats follow local time and one-offs keep their instant', async () => {
  const user = await userAt('2027-04-06T11:00:00Z', { timezone: 'America/New_York' });
  await user.says('remind me to take pills every day at 7pm');
  await user.says('remind me tomorrow at 3pm to call the bank');
  expect(await user.says("I'm in LA until Wednesday")).toMatch(/follow local time.*one-off/);
  await sandbox.moveTo('2027-04-09T03:00:00Z');

  expect(await instantsOf(user, 'reminder')).toEqual([
    '2027-04-07T02:00',
    '2027-04-07T19:00',
    '2027-04-08T02:00',
    '2027-04-08T23:00',
  ]);
  const mornings = (await instantsOf(user, 'checkin')).filter((_at, index) => index % 3 === 0);
  expect(mornings).toEqual(['2027-04-06T15:00', '2027-04-07T15:00', '2027-04-08T12:00']);
});

it("Sunday's recap counts each thing done or missed since the last one", async () => {
  const user = await userAt('2027-04-15T14:00:00Z');
  for (const title of [
    'buy stamps',
    'wash the car',
    'mow the lawn',
    'sign the lease',
    'bake bread',
  ]) {
    await user.says(`remind me to ${title}`);
  }
  await user.says('remind me to stretch every Thursday and Friday at 10am');
  await user.waitsUntil('10:05');
  for (const text of [
    'done with stretch',
    'done with buy stamps',
    'drop wash the car',
    'done with mow the lawn',
    'undo',
  ]) {
    await user.says(text);
  }
  const recapOn = async (sunday: string) => {
    await user.waitsUntil(`${sunday}T09:00`);
    await user.says('hello');
    await user.waitsUntil('18:00');
    return (await user.texts('checkin')).at(-1)?.body;
  };

  expect(await recapOn('2027-04-18')).toMatch(/^You got 2 things done this week/);
  await user.waitsUntil('19:00');
  await user.says('done with sign the lease');
  expect(await recapOn('2027-04-25')).toMatch(
    /1 thing done this week.*Slipped most: stretch \(2 missed\).*\?/s,
  );
});

it.each([
  ['as usual', '2027-05-03', 'thanks'],
  ['in a pause', '2027-05-10', 'pause until Friday'],
  ['when kept on', '2027-05-17', 'keep on me about the tax form'],
])('what is upcoming is what arrives, %s', async (_name, day, text) => {
  const user = await userAt(`${day}T14:55:00Z`, { mode: 'coach' });
  await user.says('remind me at 9:15am to post the tax form');
  await user.says('remind me to buy milk today');
  await user.says('dentist today at 3pm');
  await user.says(text);
  await user.newTexts();

  const { items } = (await user.api('GET', '/api/upcoming')).body;
  await sandbox.wait({ hours: 24 });
  expect(items).toContainEqual(
    expect.objectContaining({ reason: 'Reminder you asked for: post the tax form' }),
  );
  expect(await timeline(user)).toEqual(items.map(({ at, kind }) => `${user.local(at)} ${kind}`));
});

it.each([
  ['Australia/Sydney', '2027-10-01T20:00', ['2027-10-01T22:00', '2027-10-02T21:00']],
  ['Europe/London', '2027-10-30T05:00', ['2027-10-30T07:00', '2027-10-31T08:00']],
  ['America/Los_Angeles', '2027-11-06T13:00', ['2027-11-06T15:00', '2027-11-07T16:00']],
])(
  'a check-in keeps its local time when the clocks change in %s',
  async (timezone, from, mornings) => {
    const user = await userAt(`${from}:00Z`, { timezone });
    await sandbox.wait({ hours: 48 });
    const checkIns = await instantsOf(user, 'checkin');
    expect(checkIns).toHaveLength(6);
    expect([checkIns[0], checkIns[3]]).toEqual(mornings);
  },
);
