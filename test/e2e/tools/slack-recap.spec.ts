import { Queue } from '../../../server/platform/queue/queue.js';
import { SHARE_RECAP } from '../../../server/scheduler/jobs.js';
import { eventually } from '../../support/eventually.js';
import { useSandbox } from '../../support/sandbox.js';
import { slackUser } from './slack-support.js';

const OFFER = 'send my weekly recap to #goals';
const RECAP = 'My week: 1 thing done, 0 repeats missed, 1 task still open.';
const PATH = '/api/integrations/slack/recap';

const sandbox = useSandbox({ LOG_LEVEL: 'silent' });
afterEach(() => sandbox.rows.retireUsers());

async function userWho(...texts: string[]) {
  const user = await slackUser(sandbox);
  await user.says('I need to see the <therapist>');
  await user.says('done');
  await user.says('I need to pay rent');
  for (const text of texts) await user.says(text);
  return user;
}

const sharingOf = async (user) => (await user.api('GET', PATH)).body.sharing;

it('starts only on a yes to an example, and can be seen and stopped by text', async () => {
  const user = await userWho();
  const offer = await user.says(OFFER);
  expect(offer).toContain("I'd post this to #goals on Slack, as you");
  expect(offer).toContain(`\n\n${RECAP}\n`);
  expect(await user.says('ok')).toBe(offer);
  expect(await sharingOf(user)).toBeNull();

  expect(await user.says('yes')).toContain('Your recap goes to #goals');
  expect(await sharingOf(user)).toEqual({ to: '#goals', example: RECAP });
  expect(await user.says('who gets my recap?')).toContain(RECAP);
  expect(await user.says('stop sending my weekly recap')).toMatch(/^Stopped\./);
  expect(await sharingOf(user)).toBeNull();
  expect(user.posts()).toEqual([]);
});

it('does not take a late yes, a yes after other words, or a no', async () => {
  const user = await userWho(OFFER, 'hmm actually the other one', 'yes', OFFER, 'no', 'yes', OFFER);
  await sandbox.wait({ minutes: 61 }, { jump: true });
  await user.says('yes');
  expect(await sharingOf(user)).toBeNull();
});

it('does not take a yes that came before the example had reached them', async () => {
  const user = await userWho();
  sandbox.twilio.faults.nextSend(
    { kind: 'refuse', status: 429, code: 20429 },
    { to: user.phone, times: Infinity },
  );
  expect(await user.says(OFFER)).toBe('');
  await user.says('yes');
  sandbox.twilio.faults.reset();
  await eventually(async () =>
    expect((await user.texts()).filter(({ body }) => body.includes(RECAP))).toHaveLength(2),
  );
  expect(await sharingOf(user)).toBeNull();
});

it("goes once with Sunday's review, and only for those whom nothing stops", async () => {
  const { traffic, workspaces } = sandbox.tools.slack;
  const users = [];
  for (let count = 0; count < 8; count++) users.push(await userWho(OFFER, 'yes'));
  const [plain, titled, paused, optedOut, lapsed, turnedOff, refused, lost] = users;
  await titled.says('send my weekly recap to Dana');
  expect(await titled.says('with titles')).toContain('Done: see the <therapist>');
  await titled.says('yes');
  await turnedOff.api('DELETE', PATH);
  workspaces.put(refused.email, { handle: '#goals', isGone: true });

  await plain.waitsUntil('2027-01-17T17:00', { jump: true });
  for (const user of users) await user.says('thanks');
  await paused.says('pause until tuesday');
  await optedOut.says('STOP');
  await sandbox.rows.changeFor(lapsed, 'profiles', { access_until: '2027-01-17' });
  await lost.says('stop texting me today');
  await plain.waitsUntil('18:30');

  expect(plain.posts()).toHaveLength(1);

  const again = async ({ id }) => {
    const due = { profileId: id, date: '2027-01-17', at: (await sandbox.now()).toISOString() };
    await sandbox.running.app.get(Queue).enqueue(SHARE_RECAP, due);
    await sandbox.wait({ minutes: 0 });
  };
  // Held back until now, so that the lost answer is theirs.
  await lost.says('resume');
  traffic.cause({ on: /postMessage/, gives: 'lost_answer' });
  await again(lost);
  for (const user of users) await again(user);

  expect(plain.posts()).toEqual([['#goals', RECAP]]);
  expect(titled.posts()).toEqual([['@dana', `${RECAP}\nDone: see the &lt;therapist&gt;`]]);
  expect(lost.posts()).toHaveLength(1);
  for (const user of [paused, optedOut, lapsed, turnedOff, refused])
    expect(user.posts()).toEqual([]);
  const noticesOf = async (user) =>
    (await user.texts('notice')).map(({ body }) => body).filter((body) => body.includes('recap'));
  expect(await noticesOf(lost)).toEqual([expect.stringContaining("can't tell")]);
  expect(await noticesOf(refused)).toEqual([expect.stringContaining("didn't go to #goals")]);

  await plain.waitsUntil('2027-01-24T17:00', { jump: true });
  await plain.says('thanks');
  await plain.waitsUntil('18:30');
  expect(plain.posts().slice(1)).toEqual([['#goals', expect.stringContaining('0 things done')]]);
});
