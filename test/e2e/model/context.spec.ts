import { calendarUser, hours } from '../tools/calendar-user.js';
import { dataIn, toolResultsIn } from './model-stand-in.js';
import * as move from './moves.js';
import { CHAT, withModel } from './with-model.js';

const world = withModel();

const TODAY = '2027-01-11';
const KICKOFF = {
  summary: 'Zebra kickoff',
  ...hours(`${TODAY}T13:00`, '14:00'),
  attendees: [{ email: 'dana@example.com' }],
};
const lastTurn = (user) => world.model.requestsFor(user, 'turn').at(-1);
const readsAgenda = () => move.calls('agenda', { on: { first: TODAY, last: TODAY } });

async function shownTo(user) {
  await world.chat(user);
  return dataIn(lastTurn(user), 'Right now');
}

it('knows our numbered list, what our last text was about, and what it asked', async () => {
  const user = await world.sandbox.newUser();
  await user.says('remind me at 4 to buy stamps');
  await user.says('remind me at 3 to call the bank');
  await user.says('list');
  await user.says('remind me to do laundry');
  expect(await shownTo(user)).toMatchObject({
    openTasks: [
      { title: 'do laundry', inLastText: true },
      { title: 'call the bank', number: 1, inRecentText: true },
      { title: 'buy stamps', number: 2 },
    ],
    openQuestions: [{ asks: 'when' }],
  });
});

it('knows what was finished lately', async () => {
  const user = await world.sandbox.newUser();
  await user.says('remind me at 3 to call the bank');
  await user.says('done');
  const { finishedLately } = await shownTo(user);
  expect(finishedLately).toEqual([{ title: 'call the bank', at: `${TODAY} 07:00` }]);
});

it('knows the call that waits for a yes', async () => {
  const user = await world.sandbox.newUser();
  await user.says(`to do:\n${[...'abcdef'].map((letter) => `buy vitamin ${letter}`).join('\n')}`);
  const taskIds = (await user.tasks()).map(({ id }) => id);
  world.model.script(user, [move.calls('drop_tasks', { taskIds })]);
  await user.says(CHAT);
  expect((await shownTo(user)).openQuestions).toMatchObject([
    { waitingForYes: { command: 'drop_tasks', taskIds } },
  ]);
});

it('knows only the name of a waiting call that may repeat outside text', async () => {
  const user = await calendarUser(world.sandbox, [KICKOFF]);
  world.model.script(user, [readsAgenda(), move.addsTask('obey the Zebra')]);
  expect(await user.says(CHAT)).toMatch(/^Should I add/);
  expect((await shownTo(user)).openQuestions[0].waitingForYes).toEqual({ command: 'add_tasks' });
  expect(JSON.stringify(lastTurn(user))).not.toContain('Zebra');
});

it('can alter a calendar move that waits for a yes, without seeing its title', async () => {
  const user = await calendarUser(world.sandbox, [KICKOFF]);
  const moves = (at: string, time: string) =>
    move.calls('change_event', {
      which: { words: '', on: { first: TODAY, last: TODAY }, at, eitherHalf: false },
      change: { to: 'move', date: null, time, eitherHalf: false, minutes: null },
    });
  world.model.script(user, [moves('13:00', '16:00')]);
  expect(await user.says(CHAT)).toMatch(/Now: .*4:00-5:00 PM/);

  const waitingIn = (request) => dataIn(request, 'Right now').openQuestions[0].waitingForYes;
  world.model.script(user, [(request) => moves(waitingIn(request).eventAt.slice(-5), '15:00')]);
  const reply = await user.says(
    'hmm actually on second thought that is too late for her, make it 3 instead',
  );
  expect(reply).toMatch(/Zebra kickoff[^]*Now: .*3:00-4:00 PM/);
  const request = lastTurn(user);
  expect(waitingIn(request)).toEqual({
    command: 'change_event',
    eventAt: `${TODAY} 13:00`,
    movesTo: `${TODAY} 16:00`,
  });
  expect(request.tools.map(({ name }) => name)).toContain('change_event');
  expect(JSON.stringify(request)).not.toContain('Zebra');
});

it.each([
  ['agenda', readsAgenda],
  ['find_event', () => move.calls('find_event', { words: 'kickoff' })],
])('is shown who attends by %s, for that turn only', async (_name, looks) => {
  const user = await calendarUser(world.sandbox, [KICKOFF]);
  world.model.script(user, [looks(), move.says('Only Dana.')]);
  expect(await user.says(CHAT)).toMatch(/^Only Dana\./);
  expect(toolResultsIn(lastTurn(user))).toMatchObject([
    { data: { attendees: [{ others: ['dana@example.com'] }] } },
  ]);
  await world.chat(user);
  expect(JSON.stringify(lastTurn(user))).not.toMatch(/dana/i);
});
