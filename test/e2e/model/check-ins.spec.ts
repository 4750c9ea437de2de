import { eventually } from '../../support/eventually.js';
import type { TestUser } from '../../support/sandbox-client.js';
import { dataIn, type Step } from './model-stand-in.js';
import * as move from './moves.js';
import { withModel } from './with-model.js';

const world = withModel();
const REWORDED = 'Morning, Sam. Still circling: finish my portfolio. What gets your best hour?';

afterEach(() => world.sandbox.rows.removeUsers());

async function userWhoseCheckIn(...steps: Step[]) {
  const user = await world.sandbox.newUser();
  await user.api('POST', '/api/tasks', { text: 'finish my portfolio' });
  world.model.script(user, steps, 'rewrite');
  return user;
}

const bodies = async (user: TestUser, kind: string) =>
  (await user.texts(kind)).map(({ body }) => body);
const draftFor = (user: TestUser) =>
  dataIn(world.model.requestsFor(user, 'rewrite')[0], 'The draft').draft;

async function nextMorning(user: TestUser) {
  await user.waitsUntil('08:45', { jump: true });
}

it("a check-in goes in the model's words, and it is given no tools", async () => {
  const user = await userWhoseCheckIn(move.says(REWORDED));
  await nextMorning(user);
  expect(await bodies(user, 'checkin')).toEqual([REWORDED]);
  expect(draftFor(user)).toContain('finish my portfolio');
  expect(world.model.requestsFor(user)[0].tools).toBeUndefined();
});

it('a goal keeps its countdown in them', async () => {
  const words = 'Morning! 6 days left to write my thesis. What tiny step comes first?';
  const user = await world.sandbox.newUser({ goal: 'write my thesis' });
  world.model.script(user, [move.says(words)], 'rewrite');
  await nextMorning(user);
  expect(await bodies(user, 'checkin')).toEqual([words]);
});

it('the template goes, once, whatever else the model returns', async () => {
  const faults: Step[][] = [
    [move.says('NO_REPLY')],
    [move.says('[stay silent]')],
    [move.says(`The user has one task, so I should ask. ${REWORDED}`)],
    [move.says(JSON.stringify({ name: 'send_text', text: REWORDED }))],
    [move.outputs(move.reasoning(REWORDED))],
    [move.outputs(move.message(REWORDED, 'commentary'))],
    [move.addsTask('a task nobody asked for')],
    [move.says('')],
    [move.says('Morning! What will you do today?')],
    [move.says(`${REWORDED} I'll remind you later.`)],
    [move.isCutShort(move.says(REWORDED))],
    [move.refuses()],
    [move.isDown, move.isDown],
  ];
  const users: TestUser[] = [];
  for (const steps of faults) users.push(await userWhoseCheckIn(...steps));
  await nextMorning(users[0]);
  for (const user of users) {
    expect(await bodies(user, 'checkin')).toEqual([draftFor(user)]);
    expect(await user.tasks()).toHaveLength(1);
  }
});

/** Answers only once a check-in has reached this phone. */
const afterCheckInTo = (user: TestUser) => async () => {
  await eventually(() => expect(world.sandbox.twilio.textsTo(user.phone)).toHaveLength(2));
  return move.says(REWORDED);
};

it('a slow answer holds up nobody else', async () => {
  const [first, quick, last] = [
    await userWhoseCheckIn(),
    await userWhoseCheckIn(move.says(REWORDED)),
    await userWhoseCheckIn(),
  ];
  for (const slow of [first, last]) world.model.script(slow, [afterCheckInTo(quick)], 'rewrite');
  await nextMorning(quick);
  for (const user of [first, quick, last])
    expect(await bodies(user, 'checkin')).toEqual([REWORDED]);
});

it('the template does not wait for a model that is too slow', async () => {
  world.configure({ MODEL_REWRITE_TIMEOUT_MS: 700 });
  const user = await userWhoseCheckIn();
  world.model.script(user, [afterCheckInTo(user)], 'rewrite');
  await nextMorning(user);
  expect(await bodies(user, 'checkin')).toEqual([expect.not.stringContaining('Still circling')]);
});

it('over budget, the template goes without a call', async () => {
  world.configure({ MODEL_DAILY_TOKENS_PER_USER: 0 });
  const user = await userWhoseCheckIn(move.says(REWORDED));
  await nextMorning(user);
  expect(await bodies(user, 'checkin')).toEqual([expect.stringContaining('finish my portfolio')]);
  expect(world.model.requestsFor(user)).toEqual([]);
});

it('with no check-in due, there is no call and no text', async () => {
  const user = await userWhoseCheckIn(move.says(REWORDED));
  await user.says('pause');
  await nextMorning(user);
  expect(await bodies(user, 'checkin')).toEqual([]);
  expect(world.model.requestsFor(user)).toEqual([]);
});

it('STOP while the model is writing stops that check-in', async () => {
  const user = await userWhoseCheckIn(async () => {
    await world.sandbox.twilio.deliverInbound({ from: user.phone, body: 'STOP' });
    return move.says(REWORDED);
  });
  await nextMorning(user);
  expect(world.model.requestsFor(user)).toHaveLength(1);
  expect(await bodies(user, 'checkin')).toEqual([]);
});

it('a reminder is never reworded, and "yep" still answers a reworded follow-up', async () => {
  const followUp = 'Did you post the lease? Future you says thanks.';
  const user = await world.sandbox.newUser();
  await user.waitsUntil('14:30', { jump: true });
  await user.says('Remind me at 4pm to post the lease.');
  world.model.script(user, [move.says(followUp)], 'rewrite');
  await user.waitsUntil('16:40');
  expect((await user.texts('reminder')).map(({ at }) => user.local(at, 'T'))).toEqual(['16:00']);
  expect(await bodies(user, 'followup')).toEqual([followUp]);

  await user.says('yep');
  expect(await user.tasks()).toMatchObject([{ status: 'done' }]);
  expect(world.model.requestsFor(user, 'turn')).toEqual([]);
});
