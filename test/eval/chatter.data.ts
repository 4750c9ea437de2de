import { z } from 'zod';
import { useSandbox } from '../support/sandbox.js';
import { expectAtMost } from './expect-at-most.js';
import { playTurns } from './play.js';
import { readRows } from './rows.js';
import { START } from './situations.js';

const NO_CHANGE = { fates: {}, added: [], paused: false };
const rows = readRows(process.env.DATA_SET_DIR, 'chatter.jsonl', z.object({ text: z.string() }));

describe.each([
  ['with no history', { time: '07:05', earlier: {} }],
  [
    'just after a reminder',
    { time: '10:05', earlier: { dentist: 'remind me at 10am to call the dentist' } },
  ],
])('chatter %s', (_name, situation) => {
  const sandbox = useSandbox({ SANDBOX_CLOCK: START });

  it('changes a task, pauses or opts out at most 1% of the time', async () => {
    const turns = rows.map(({ text }) => ({ text, situation, expect: NO_CHANGE }));
    const actedOn = (await playTurns(sandbox, turns))
      .filter(({ grade }) => grade === 'wrong')
      .map(({ text, reply }) => `${text} -> ${reply}`);
    expectAtMost(1, actedOn, rows);
  }, 900_000);
});
