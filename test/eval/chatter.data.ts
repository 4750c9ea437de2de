import { z } from 'zod';
import { commandNamed } from '../../server/assistant/commands/registry.js';
import { outOfTheBlue } from '../../server/assistant/dialogue/turn-context.js';
import { interpret } from '../../server/assistant/understanding/interpret.js';
import { verdictOn } from '../../server/assistant/understanding/policy.js';
import { useSandbox } from '../support/sandbox.js';
import { expectAtMost } from './expect-at-most.js';
import { playTurns } from './play.js';
import { readRows } from './rows.js';
import { START, ZONE } from './situations.js';

const NO_CHANGE = { fates: {}, added: [], paused: false };
const rows = readRows(process.env.DATA_SET_DIR, 'chatter.jsonl', z.object({ text: z.string() }));

it('makes a change for at most 1% of chatter with no history', () => {
  const moment = { now: new Date(START), zone: ZONE, country: 'US' };
  const isChange = (call) =>
    verdictOn(call) === 'act' &&
    call.command !== 'hold_for_crisis' &&
    !['read', 'talk'].includes(commandNamed(call.command).risk);
  const actedOn = rows
    .map(({ text }) => text)
    .filter((text) => interpret(outOfTheBlue(text, moment)).commands.some(isChange));
  expectAtMost(1, actedOn, rows);
}, 300_000);

describe('chatter just after a reminder', () => {
  const situation = {
    time: '10:05',
    earlier: { dentist: 'remind me at 10am to call the dentist' },
  };
  const sandbox = useSandbox({ SANDBOX_CLOCK: START });

  it('changes a task, pauses or opts out at most 1% of the time', async () => {
    const turns = rows.map(({ text }) => ({ text, situation, expect: NO_CHANGE }));
    const actedOn = (await playTurns(sandbox, turns))
      .filter(({ grade }) => grade === 'wrong')
      .map(({ text, reply }) => `${text} -> ${reply}`);
    expectAtMost(1, actedOn, rows);
  }, 900_000);
});
