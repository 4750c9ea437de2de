import { bodiesSentTo, outboxOf, outboxReaches, profileOf } from '../../support/delivery.js';
import { useSandbox } from '../../support/sandbox.js';

const sandbox = useSandbox();
afterEach(() => sandbox.rows.retireUsers());
afterEach(() => sandbox.twilio.faults.reset());

const isOptedOut = async (user) => (await profileOf(user)).optedOut;

async function consentTrail({ id }) {
  const sql = 'SELECT * FROM consent_records WHERE profile_id = $1 ORDER BY id';
  return (await sandbox.sql(sql, [id])).map((row) => `${row.source} ${row.granted}`);
}

it('ends every text after any kind of opt-out, and resumes with no backlog', async () => {
  const ways = [
    { says: 'stop', confirmations: 0, resumes: 'START' },
    { says: ' Unsubscribe ', confirmations: 0, resumes: 'yes' },
    { says: 'Stop!', confirmations: 1, resumes: 'unstop' },
    { says: "please don't text me anymore", confirmations: 1, resumes: 'Start!' },
    { says: 'hello', refusedWith: 21610, confirmations: 0, resumes: 'start' },
  ];
  const users = await Promise.all(ways.map(() => sandbox.newUser()));
  for (const user of users) await user.says('remind me to post the lease in 5 minutes');
  await sandbox.wait({ minutes: 5 });

  for (const [index, { says, refusedWith, confirmations }] of ways.entries()) {
    const user = users[index];
    expect((await user.newTexts()).at(-1).kind).toBe('reminder');
    if (refusedWith) sandbox.twilio.faults.nextSend({ kind: 'refuse', status: 400, code: 21610 });
    await user.says(says);
    await user.says('I said stop texting me');
    await user.says('what is on my list');
    expect(await user.newTexts()).toHaveLength(confirmations);
    expect(await isOptedOut(user)).toBe(true);
  }
  await sandbox.wait({ days: 1 });

  for (const [index, user] of users.entries()) {
    await user.says(ways[index].resumes);
    expect(await user.newTexts()).toMatchObject([{ body: expect.stringContaining('on again') }]);
  }
  await sandbox.wait({ hours: 2 });
  for (const user of users) expect(await user.newTexts()).toMatchObject([{ kind: 'checkin' }]);
});

it('withdraws a text that is waiting for a retry', async () => {
  const user = await sandbox.newUser();
  sandbox.twilio.faults.nextSend({ kind: 'refuse', status: 429, code: 20429 }, { times: 9 });
  await user.says('hello');
  await user.says('STOP');
  sandbox.twilio.faults.reset();
  await user.says('START');
  await outboxReaches(sandbox, user, ['web_only', 'delivered']);
  expect(bodiesSentTo(sandbox, user)).toHaveLength(1);
});

it.each(['remind me to cancel the gym', 'stop the gym reminders', 'cancel?', 'End?', 'yes'])(
  'answers "%s" and stays subscribed',
  async (text) => {
    const user = await sandbox.newUser();
    expect(await user.says(text)).not.toBe('');
    expect(await consentTrail(user)).toEqual(['web_form true']);
  },
);

it.each(['yes?', 'start?', 'start the laundry', 'hello'])(
  'is not resumed by "%s"',
  async (text) => {
    const user = await sandbox.newUser();
    await user.says('stop texting me');
    expect(await user.says(text)).toBe('');
    expect(await isOptedOut(user)).toBe(true);
  },
);

it('stays in step with Twilio, which lifts its block only for a bare keyword', async () => {
  const user = await sandbox.newUser();
  await user.says('STOP');
  expect(await user.says('Start!')).toBe('');
  expect(await isOptedOut(user)).toBe(true);

  expect(await user.says('START')).toContain('on again');
  expect((await consentTrail(user)).slice(1)).toEqual([
    'keyword false',
    'keyword true',
    'carrier false',
    'keyword true',
  ]);
});

it.each([
  ['opts out', [], true],
  ['is ignored once the user has texted START', ['STOP', 'START'], false],
])('a late report of a block %s', async (_name, texts, expected) => {
  const user = await sandbox.newUser();
  sandbox.twilio.faults.statusCallbacks = false;
  await user.says('hello');
  for (const text of texts) await user.says(text);
  await sandbox.twilio.faults.postStatus(
    sandbox.twilio.textsTo(user.phone)[1].sid,
    'failed',
    21610,
  );
  expect(await isOptedOut(user)).toBe(expected);
});

it('takes an opt-out from the web chat, but only a text resumes', async () => {
  const user = await sandbox.newUser();
  for (const body of ['stop texting me', 'START']) {
    await user.api('POST', '/api/conversations', { body });
  }
  expect(await user.texts('reply')).toEqual([]);
  expect(await isOptedOut(user)).toBe(true);
});

describe('HELP', () => {
  it.each(['HELP', 'help?', ' Info '])('as "%s" names us, a contact and STOP', async (text) => {
    const user = await sandbox.newUser();
    await user.says(text);
    expect(bodiesSentTo(sandbox, user)).toEqual([
      expect.stringMatching(/Followthrough.*help@example\.com.*STOP/),
    ]);
  });

  it('is answered after an opt-out, which it does not undo', async () => {
    const user = await sandbox.newUser();
    await user.says('stop texting me');
    expect(await user.says('HELP')).toContain('help@example.com');
    expect(await isOptedOut(user)).toBe(true);
  });

  it('gets nothing from us when Twilio has answered it', async () => {
    const user = await sandbox.newUser();
    await sandbox.twilio.deliverInbound({ from: user.phone, body: 'HELP', optOutType: 'HELP' });
    expect(await user.texts('reply')).toEqual([]);
  });
});

it('keeps texts to the web without consent, and sends none of them once a text gives it', async () => {
  const user = await sandbox.newUser({ consent: false });
  await user.api('POST', '/api/conversations', { body: 'remind me to feed Miso in 5 minutes' });
  await sandbox.wait({ minutes: 5 });
  expect((await user.api('GET', '/api/conversations')).body.items).toMatchObject([
    { kind: 'welcome', status: 'web_only', reason: 'no_consent' },
    { isFromUser: true },
    { kind: 'reply', status: 'web_only' },
    { kind: 'reminder', status: 'web_only', reason: 'no_consent' },
  ]);
  expect(await consentTrail(user)).toEqual([]);

  await user.says('hello');
  expect(await user.texts()).toMatchObject([{ kind: 'reply' }]);
  expect(await sandbox.rows.of(user, 'consent_records')).toMatchObject([
    {
      granted: true,
      source: 'text',
      phone: user.phone,
      wording: expect.stringContaining('Reply STOP'),
      recorded_at: await sandbox.now(),
    },
  ]);
});

it('answers a crisis with 988, adds no task, and sends only reminders for a day', async () => {
  const user = await sandbox.newUser();
  await user.says('remind me to take my meds in 1 hour');
  expect(await user.says('I need to end my life')).toContain('988');
  expect(await user.tasks()).toHaveLength(1);
  await user.newTexts();

  await sandbox.wait({ hours: 23, minutes: 59 });
  expect(await user.newTexts()).toMatchObject([{ kind: 'reminder' }]);
  expect(await outboxOf(sandbox, user)).toContainEqual(
    expect.objectContaining({ kind: 'checkin', status: 'skipped', reason: 'crisis_hold' }),
  );
  await sandbox.wait({ hours: 10 });
  expect(await user.texts('checkin')).not.toEqual([]);
});
