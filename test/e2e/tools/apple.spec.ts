import { useSandbox } from '../../support/sandbox.js';
import { hasEvent, PASSWORD, signIn } from './apple-support.js';
import { calendarUser, hours } from './calendar-user.js';
import { captureLogs, emailOf, statusOf } from './connect-support.js';

const STANDUP = 'SUMMARY:Standup DTSTART:20270112T170000Z DURATION:PT30M';

const sandbox = useSandbox({ LOG_LEVEL: 'silent' });
afterEach(() => sandbox.tools.apple.traffic.recover());

describe('connecting', () => {
  it('takes a password however it was pasted, and neither stores nor logs it in the clear', async () => {
    const user = await sandbox.newUser();
    const logs = captureLogs();
    for (const pasted of [
      ' ABCD-efgh-ijkl-mnop\n',
      'abcd efgh ijkl mnop',
      'abcd–efgh–ijkl–mnop\u200b',
    ]) {
      expect((await signIn(user, pasted, ' Ana@iCloud.com ')).status).toBe(200);
    }
    logs.restore();
    expect(await statusOf(user, 'applecalendar')).toMatchObject({
      connected: true,
      account: 'ana@icloud.com',
    });
    const rows = await sandbox.rows.of(user, 'connections');
    const kept = JSON.stringify([rows, logs.lines]);
    expect([rows.length, logs.lines.length > 0]).toEqual([1, true]);
    for (const secret of ['efgh', btoa(`ana@icloud.com:${PASSWORD}`)])
      expect(kept).not.toContain(secret);
  });

  it('tells a wrong password from an outage, and keeps the connection that works', async () => {
    const user = await sandbox.newUser({ connect: ['applecalendar'] });
    expect(await signIn(user, 'hunter2')).toMatchObject({
      status: 400,
      body: { error: { code: 'wrong_password' } },
    });
    expect((await signIn(user, ' ')).body.error.fields).toEqual({
      password: 'Enter the password.',
    });
    sandbox.tools.apple.traffic.cause({ gives: { status: 503 } });
    expect((await signIn(user)).body.error.message).toContain('try again in a few minutes');
    expect(await user.says("what's on my calendar tomorrow")).toContain('Nothing on your calendar');
  });

  it('stops after ten tries', async () => {
    const user = await sandbox.newUser();
    const statuses = [];
    for (let tries = 0; tries < 11; tries++) statuses.push((await signIn(user, 'guess')).status);
    expect(statuses).toEqual([...Array(10).fill(400), 429]);
  });

  it('works again with a new password, once the old one is revoked', async () => {
    const user = await sandbox.newUser();
    await signIn(user);
    sandbox.tools.apple.passwords.revokeAll(emailOf(user));
    expect(await user.says("what's on my calendar")).toContain(
      'lost access to your Apple Calendar',
    );
    expect((await signIn(user)).status).toBe(400);
    await signIn(user, 'aaaa-bbbb-cccc-dddd');
    expect(await statusOf(user, 'applecalendar')).toMatchObject({ connected: true });
  });

  it('does not mix passwords up with consent pages', async () => {
    const user = await sandbox.newUser();
    const credentials = { username: emailOf(user), password: PASSWORD };
    const codeOf = async (path: string) =>
      (await user.api('POST', `/api/integrations/${path}`, credentials)).body.error.code;
    expect(await codeOf('gmail/password')).toBe('needs_consent');
    expect(await codeOf('applecalendar/connect')).toBe('needs_password');
  });
});

it("merges all of its calendars with Google's", async () => {
  const user = await calendarUser(
    sandbox,
    [{ summary: 'standup', ...hours('2027-01-12T09:00', '09:30') }],
    { connect: ['googlecalendar', 'applecalendar'] },
  );
  hasEvent(sandbox, user, 'a', STANDUP);
  hasEvent(sandbox, user, 'b', 'SUMMARY:Q&A <b> DTSTART:20270112T220000Z DURATION:PT1H', 'work');
  expect(await user.says("what's on my calendar tomorrow")).toMatch(
    /:\n- 9:00-9:30 AM standup\n- 2:00-3:00 PM Q&A <b>(?!\n- )/,
  );
  expect(await user.says('am I free tomorrow at 2pm?')).toContain('Q&A');
});

it('adds to the default calendar, and shows it on the virtual phone', async () => {
  const user = await sandbox.newUser({ connect: ['googlecalendar', 'applecalendar'] });
  expect(await user.says('put lunch on my apple calendar Friday at 1pm')).toMatch(
    /^Added to your Apple/,
  );
  expect(sandbox.tools.apple.objects.of(emailOf(user))).toMatchObject([{ calendar: 'home' }]);
  const { sections } = await sandbox.control('GET', `tools?phone=${user.phone}`);
  expect(sections.find(({ title }) => title === 'Apple Calendar').rows).toEqual([
    { heading: 'lunch', detail: 'Fri Jan 15, 1:00-2:00 PM' },
  ]);
});

it('says that it cannot move, cancel or undo an event', async () => {
  const user = await sandbox.newUser({ connect: ['applecalendar'] });
  hasEvent(sandbox, user, 'a', STANDUP);
  await user.says('put lunch on my calendar Friday at 1pm');
  const before = structuredClone(sandbox.tools.apple.objects.of(emailOf(user)));
  for (const text of ['undo', 'move standup to 3pm', 'cancel my standup meeting']) {
    expect([text, await user.says(text)]).toEqual([
      text,
      expect.stringContaining("can't change events in Apple Calendar"),
    ]);
  }
  expect(sandbox.tools.apple.objects.of(emailOf(user))).toEqual(before);
});
