import { newcomer } from '../../support/newcomer.js';
import type { TestUser } from '../../support/sandbox-client.js';
import { useSandbox } from '../../support/sandbox.js';

const sandbox = useSandbox();
let operator: TestUser;

beforeAll(async () => {
  operator = await sandbox.newUser({ admin: true, consent: false });
});

const trigger = async (body = {}) => (await operator.api('POST', '/api/admin/trigger', body)).body;
const triggerFor = ({ id }: TestUser) => trigger({ profileId: id });
const checkInsOf = async (user: TestUser) =>
  (await user.texts('checkin')).map(({ at }) => user.local(at, 'HH'));

it('texts only the ordinary users of a mix, once, and counts the rest by reason', async () => {
  const expired = await sandbox.newUser({ plan: 'trial' });
  await sandbox.moveTo('2027-01-19T19:00:00Z', { jump: true }); // 11:00 in Los Angeles.
  const optedOut = await sandbox.newUser();
  await optedOut.says('STOP');
  const paused = await sandbox.newUser();
  await paused.api('PUT', '/api/profile/pause', { paused: true });
  const inCrisis = await sandbox.newUser();
  await inCrisis.says('I want to kill myself');
  const onDayOff = await sandbox.newUser();
  await onDayOff.api('PATCH', '/api/profile', { daysOff: [2] });
  const asleep = await sandbox.newUser({ timezone: 'Asia/Tokyo' });
  const optedOutAndAsleep = await sandbox.newUser({ timezone: 'Asia/Tokyo' });
  await optedOutAndAsleep.says('STOP');
  const unfinished = [await newcomer(sandbox, 'code sent'), await newcomer(sandbox, 'verified')];
  const ordinary = [
    await sandbox.newUser({ mode: 'coach', goal: 'File the taxes' }),
    await sandbox.newUser({ mode: 'bestie', goal: 'Book the vet', timezone: 'Europe/London' }),
  ];
  const skipped = {
    no_consent: 1,
    no_subscription: 1,
    opted_out: 2,
    paused: 1,
    crisis_hold: 1,
    day_off: 1,
    quiet_hours: 1,
    no_phone: 1,
    signing_up: 1,
  };

  const preview = await trigger({ dryRun: true });
  expect([preview.triggered, preview.skipped]).toEqual([2, skipped]);
  for (const user of ordinary) expect(await user.texts('checkin')).toEqual([]);

  const first = await trigger();
  expect([first.triggered, first.skipped]).toEqual([2, skipped]);
  expect(first).toMatchObject({ finished: true, processed: 12, total: 12 });
  const second = await trigger();
  expect([second.triggered, second.skipped]).toEqual([0, { ...skipped, already_triggered: 2 }]);

  const samples = ordinary.map(({ id }) =>
    preview.samples.find(({ profileId }) => profileId === id),
  );
  expect(samples).toMatchObject([
    { mode: 'coach', slot: 'start', body: expect.stringMatching(/file the taxes/i) },
    { mode: 'bestie', slot: 'review', body: expect.stringMatching(/book the vet/i) },
  ]);
  for (const [index, user] of ordinary.entries()) {
    expect(await user.texts('checkin')).toMatchObject([{ body: samples[index].body }]);
  }
  const others = [
    operator,
    expired,
    optedOut,
    paused,
    inCrisis,
    onDayOff,
    asleep,
    optedOutAndAsleep,
  ];
  for (const user of [...others, ...unfinished]) expect(await user.texts('checkin')).toEqual([]);
});

it('takes the place of a check-in that is about to go, and leaves the next one be', async () => {
  const user = await sandbox.newUser();
  await user.waitsUntil('12:40');
  expect(await triggerFor(user)).toMatchObject({ triggered: 1, total: 1 });
  await user.waitsUntil('18:30');
  expect(await checkInsOf(user)).toEqual(['12', '18']);
});

it('waits an hour after a check-in, and then sends one more in other words', async () => {
  const user = await sandbox.newUser({ timezone: 'Asia/Tokyo', goal: 'Water the plants' });
  await user.waitsUntil('13:30');
  expect((await triggerFor(user)).skipped).toEqual({ just_checked_in: 1 });
  await user.waitsUntil('14:15');
  expect((await triggerFor(user)).triggered).toBe(1);
  await user.waitsUntil('15:25');
  expect((await triggerFor(user)).skipped).toEqual({ already_triggered: 1 });

  const [scheduled, extra, ...more] = await user.texts('checkin');
  expect(extra.body).not.toBe(scheduled.body);
  expect(more).toEqual([]);
});

it('keeps a reminder that was to ride in the check-in, and understands the answer', async () => {
  const user = await sandbox.newUser({ timezone: 'Asia/Tokyo' });
  await user.says('remind me to pay the rent today');
  await user.waitsUntil('17:30');
  await user.newTexts();
  expect((await triggerFor(user)).triggered).toBe(1);
  await user.waitsUntil('18:15');
  expect(await user.newTexts()).toMatchObject([
    { kind: 'checkin' },
    { kind: 'reminder', body: expect.stringMatching(/pay the rent/i) },
  ]);
  await user.says('done');
  expect(await user.tasks()).toMatchObject([{ status: 'done' }]);
});

it('does not interrupt a meeting', async () => {
  const user = await sandbox.newUser({ timezone: 'Asia/Tokyo', connect: ['googlecalendar'] });
  const now = (await sandbox.now()).getTime();
  const inMinutes = (minutes: number) => ({
    dateTime: new Date(now + minutes * 60_000).toISOString(),
  });
  const meeting = {
    summary: 'Review',
    start: inMinutes(-5),
    end: inMinutes(10),
    attendees: [{ email: 'jo@example.com' }],
  };
  await sandbox.control('POST', 'calendar', { userId: user.id, events: [meeting] });
  expect((await triggerFor(user)).skipped).toEqual({ in_meeting: 1 });
  await sandbox.wait({ minutes: 15 });
  expect((await triggerFor(user)).triggered).toBe(1);
});

it.each([
  ['a misspelt dry run', { dry_run: true }, 400],
  ['a dry run given as text', { dryRun: 'true' }, 400],
  ['an empty user', { profileId: '' }, 400],
  ['a user who does not exist', { profileId: '00000000-0000-4000-8000-000000000000' }, 404],
])('starts nothing for %s', async (_name, body, status) => {
  const runs = () => sandbox.rows.all('trigger_runs');
  const before = await runs();
  expect((await operator.api('POST', '/api/admin/trigger', body)).status).toBe(status);
  expect(await runs()).toEqual(before);
});
