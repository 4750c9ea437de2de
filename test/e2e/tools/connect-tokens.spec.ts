import { makeMeetingLink } from '../../../server/assistant/commands/calendar/make-meeting-link.js';
import { reported } from '../../../server/assistant/commands/reply-part.js';
import { TAKE_TURN } from '../../../server/conversations/jobs.js';
import { Queue } from '../../../server/platform/queue/queue.js';
import { eventually } from '../../support/eventually.js';
import { useSandbox } from '../../support/sandbox.js';
import { connect, emailOf, PROBE, probe, refreshes, statusOf } from './connect-support.js';

const sandbox = useSandbox();
let google;
beforeAll(async () => {
  google = sandbox.tools.google;
});
afterEach(() => google.traffic.recover());

/** A user with these tools who is outside quiet hours, and a record of traffic that starts now. */
async function userWith(...tools: string[]) {
  const user = await sandbox.newUser({ connect: tools, timezone: 'America/New_York' });
  await user.newTexts();
  google.traffic.exchanges.length = 0;
  return user;
}

const statuses = () => google.traffic.matching(PROBE).map(({ status }) => status);

describe('an expired token', () => {
  it('is refreshed ahead of a call when we know its time', async () => {
    const user = await userWith('gmail');
    await sandbox.rows.changeFor(user, 'connections', { token_expires_at: new Date() });
    expect(await (await probe(sandbox, user, 'gmail')).read()).toBe(emailOf(user));
    expect(await (await probe(sandbox, user, 'gmail')).read()).toBe(emailOf(user));
    expect([refreshes(sandbox).length, statuses()]).toEqual([1, [200, 200]]);
  });

  it('is refreshed once for several calls that are refused at once', async () => {
    const user = await userWith('gmail');
    const opened = await Promise.all([1, 2, 3, 4].map(() => probe(sandbox, user, 'gmail')));
    google.oauth.grants.expireAccessTokens(emailOf(user));
    const answers = await Promise.all(opened.map(({ write }) => write()));
    expect(answers).toEqual(opened.map(() => emailOf(user)));
    expect(refreshes(sandbox)).toHaveLength(1);
  });

  it('is refreshed after the lease of a process that died has run out', async () => {
    const user = await userWith('gmail');
    google.oauth.grants.expireAccessTokens(emailOf(user));
    await sandbox.rows.changeFor(user, 'connections', {
      refreshing_until: new Date(Date.now() + 200),
    });
    expect(await (await probe(sandbox, user, 'gmail')).read()).toBe(emailOf(user));
  });
});

describe('a grant that was revoked', () => {
  async function failsFor(user, tool, inBackground = true) {
    const { read } = await probe(sandbox, user, tool, { inBackground });
    await expect(read()).rejects.toMatchObject({ fault: 'reconnect' });
  }

  it('is tried once for each tool, and gives one notice for them all', async () => {
    const user = await userWith('gmail', 'googledocs');
    google.oauth.grants.revokeAll(emailOf(user));
    for (let round = 0; round < 3; round++) {
      await Promise.all(['gmail', 'gmail', 'googledocs'].map((tool) => failsFor(user, tool)));
    }
    expect(refreshes(sandbox).map(({ answer }) => answer.error)).toEqual([
      'invalid_grant',
      'invalid_grant',
    ]);
    expect(await statusOf(user, 'gmail')).toMatchObject({ connected: false, needsReconnect: true });
    expect(await user.newTexts()).toMatchObject([
      { kind: 'notice', body: expect.stringContaining(`${sandbox.url}/integrations?connect=`) },
    ]);
  });

  it('gives no notice when a reply is about to say so', async () => {
    const user = await userWith('gmail');
    google.oauth.grants.revokeAll(emailOf(user));
    await failsFor(user, 'gmail', false);
    await failsFor(user, 'gmail');
    expect(await user.newTexts()).toEqual([]);
    expect(await user.says('connect gmail')).toContain('/integrations?connect=gmail');
  });

  it('gives a new notice after a reconnect, even if another tool was left lapsed', async () => {
    const user = await userWith('gmail', 'googledocs');
    google.oauth.grants.revokeAll(emailOf(user));
    await failsFor(user, 'gmail');
    await failsFor(user, 'googledocs');
    await sandbox.wait({ minutes: 1 });
    await connect(user, 'gmail');
    expect(await (await probe(sandbox, user, 'gmail')).read()).toBe(emailOf(user));

    google.oauth.grants.revokeAll(emailOf(user));
    await failsFor(user, 'gmail');
    expect(await user.texts('notice')).toHaveLength(2);
  });
});

describe('an outage', () => {
  it.each([
    [503, {}],
    [503, { error: 'invalid_grant' }],
    [429, {}],
    [401, { error: 'invalid_client' }],
  ])('of the token endpoint (%d %j) disconnects nothing', async (status, body) => {
    const user = await userWith('gmail');
    const { read } = await probe(sandbox, user, 'gmail', { inBackground: true });
    google.oauth.grants.expireAccessTokens(emailOf(user));
    google.traffic.cause({ on: /^POST \/token/, gives: { status, body } });
    await expect(read()).rejects.toMatchObject({ fault: 'down' });

    expect(await read()).toBe(emailOf(user));
    expect((await statusOf(user, 'gmail')).connected).toBe(true);
    expect(await user.newTexts()).toEqual([]);
  });

  it.each([
    ['read', { status: 503 }, 'down', 2],
    ['write', { status: 429 }, 'busy', 2],
    ['write', { status: 503 }, 'unknown', 1],
    ['write', 'lost_answer', 'unknown', 1],
  ])('makes a %s that meets %j end as %s, after %d tries', async (kind, gives, fault, tries) => {
    const user = await userWith('gmail');
    google.traffic.cause({ on: PROBE, times: 9, gives });
    await expect((await probe(sandbox, user, 'gmail'))[kind]()).rejects.toMatchObject({ fault });
    expect(statuses()).toHaveLength(tries);
    expect((await statusOf(user, 'gmail')).connected).toBe(true);
  });
});

it("reports a write whose turn died, and doesn't repeat it", async () => {
  const user = await userWith('gmail');
  const { app } = sandbox.running;
  let wake;
  const { run } = makeMeetingLink;
  makeMeetingLink.run = async () => {
    makeMeetingLink.run = run;
    await (await probe(sandbox, user, 'gmail')).write();
    await new Promise((resolve) => (wake = resolve));
    return reported('All done.');
  };
  await sandbox.twilio.deliverInbound({ from: user.phone, body: 'make a meet link' });
  await eventually(() => expect(wake).toBeDefined());

  await sandbox.rows.change(
    'messages',
    { profile_id: user.id, status: 'received' },
    { retry_at: new Date(0) },
  );
  await app.get(Queue).enqueue(TAKE_TURN, { profileId: user.id });
  await eventually(() => expect(sandbox.twilio.textsTo(user.phone)).toHaveLength(2));
  wake();

  expect(await user.newTexts()).toMatchObject([
    { body: expect.stringContaining("can't tell if it went through") },
  ]);
  expect(statuses()).toEqual([200]);
  expect(await user.says('undo')).toContain("can't tell if your last change went through");
});
