import { calls, says } from '../model/moves.js';
import { CHAT, withModel } from '../model/with-model.js';
import { DANA, draftsOf, emailsOf, LATE } from '../tools/mail-support.js';

const world = withModel();

/** Someone whose last change, which no undo below may reach, was to add a task. */
async function userWithTask(...connect: string[]) {
  const user = await world.sandbox.newUser({ connect });
  await user.says('remind me at 5pm to call the bank');
  return user;
}

const titlesOf = async (user) => (await user.tasks()).map(({ title }) => title);
const profileOf = async (user) => (await user.api('GET', '/api/profile')).body;

it.each([
  ['switch to coach mode', "I'm back in assistant mode."],
  ['be more direct', 'My tone is back to the usual one.'],
  ['pause until Friday', 'Check-ins are on again.'],
  ["I can't today", 'Check-ins are on again.'],
  ['no check-ins on weekends', 'You have no days off.'],
  ['move my morning check-in to 9am', 'Check-ins are back at 8:'],
  ['quiet hours 10pm to 7am', 'Quiet hours are back to 9:00 PM to 8:00 AM.'],
  ["I'm in Chicago until Friday", "You're back on Los Angeles time."],
])('takes back %j, and nothing else', async (text, reply) => {
  const user = await userWithTask();
  const before = await profileOf(user);
  await user.says(text);
  expect(await profileOf(user)).not.toEqual(before);

  expect(await user.says('undo')).toContain(`Undone. ${reply}`);
  expect(await profileOf(user)).toEqual(before);
  expect(await titlesOf(user)).toEqual(['call the bank']);
});

it('takes back a setting that the model changed', async () => {
  const user = await userWithTask();
  world.model.script(user, [calls('set_mode', { mode: 'coach' }), says('Onward.')]);
  await user.says(CHAT);
  expect((await profileOf(user)).mode).toBe('coach');

  await user.says('undo');
  expect((await profileOf(user)).mode).toBe('assistant');
  expect(await titlesOf(user)).toEqual(['call the bank']);
});

it('brings back a pause, with its end', async () => {
  const user = await userWithTask();
  await user.says('pause until Friday');
  await user.says('resume');
  expect(await user.says('undo')).toBe('Undone. Check-ins are paused until Fri Jan 15.');
  expect((await profileOf(user)).paused).toBe(true);
});

it('says that a sent email cannot be unsent, however often it is asked', async () => {
  const user = await userWithTask('gmail');
  await user.says(LATE);
  await user.says('SEND');
  for (let times = 0; times < 3; times++) expect(await user.says('undo')).toContain("can't unsend");
  expect(await emailsOf(world.sandbox, user)).toMatchObject([{ to: [DANA] }]);
  expect(await titlesOf(user)).toEqual(['call the bank']);
});

it('steps back through an edit to a draft, the draft, a note and a task', async () => {
  const user = await userWithTask('gmail');
  await user.says('note: gift ideas');
  await user.says(LATE);
  await user.says('change late to early');

  expect(await user.says('undo')).toContain("I'm running late.");
  expect(await user.says('undo')).toContain('discarded');
  expect(await draftsOf(user)).toMatchObject([{ status: 'discarded' }]);
  await user.says('undo');
  expect((await user.api('GET', '/api/notes')).body.items).toEqual([]);
  expect(await titlesOf(user)).toEqual(['call the bank']);
  await user.says('undo');
  expect(await titlesOf(user)).toEqual([]);
  expect(await user.says('undo')).toContain('no recent change');
});

it('takes changes on the web and by text in the order in which they were made', async () => {
  const user = await userWithTask();
  await user.api('POST', '/api/tasks', { text: 'buy stamps' });
  await user.says('switch to coach mode');
  await user.api('POST', '/api/tasks', { text: 'buy milk' });

  expect(await user.says('undo')).toContain('buy milk');
  expect(await user.says('undo')).toContain('assistant mode');
  expect(await user.says('undo')).toContain('buy stamps');
  expect(await titlesOf(user)).toEqual(['call the bank']);
});

it('does not end an opt-out', async () => {
  const user = await userWithTask();
  await user.says('please stop texting me');
  await user.says('undo');
  expect((await profileOf(user)).optedOut).toBe(true);
  expect(await titlesOf(user)).toEqual(['call the bank']);
});
