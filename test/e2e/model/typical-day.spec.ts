import * as move from './moves.js';
import { withModel } from './with-model.js';

const world = withModel();

const TASKS = [
  'renew my passport',
  'call the plumber about the kitchen sink',
  'return the library books',
  'book a dentist appointment',
  'finish the quarterly report',
  'buy a birthday present for Jo',
  'cancel the old phone plan',
];
const TALK = 'honestly the report is hanging over me and i keep finding other stuff to do instead';
const ADVICE = 'Dread is loudest before you open it. Could you write one ugly sentence now?';

/** docs/assistant.md quotes this day. `TOKENS=1` prints its figures. */
it("a typical day uses a small part of a user's budget", async () => {
  const { sandbox, model } = world;
  const answers = {
    mode: 'coach',
    tone: 'gentle',
    struggle: 'overwhelmed_list',
    adhdStatus: 'yes',
  };
  const user = await sandbox.newUser({ ...answers, goal: 'finish my portfolio' });
  model.otherwise = move.says(ADVICE);
  await user.says(`to do:\n${TASKS.join('\n')}`);
  // Yesterday's texts, so that the history is full from the start.
  for (let count = 0; count < 10; count++) await user.says(TALK + '.'.repeat(count % 2));
  model.exchanges.length = 0;

  await user.says('remind me at 11 to stretch');
  for (const [index, time] of ['09:00', '11:45', '13:30', '16:00', '19:00'].entries()) {
    await user.waitsUntil(time);
    if (index % 2 === 0) model.script(user, [move.addsTask(`draft part ${index}`)]);
    await user.says(TALK);
    await user.says(index === 1 ? 'done with stretch' : 'list');
  }

  const days = ['turn', 'rewrite', 'summary'].map((job) => {
    const calls = model.exchanges.filter((each) => each.job === job);
    const input = calls.reduce((sum, { response }) => sum + response.usage.input_tokens, 0);
    return { job, calls: calls.length, input };
  });
  if (process.env.TOKENS) process.stdout.write(`${JSON.stringify(days)}\n`);
  expect(days.map(({ calls }) => calls)).toEqual([8, 4, 1]);
  const total = days.reduce((sum, { input }) => sum + input, 0);
  expect(total).toBeLessThan(sandbox.running.settings.MODEL_DAILY_TOKENS_PER_USER / 5);
});
