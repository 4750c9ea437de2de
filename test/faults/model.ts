import { setTimeout as sleep } from 'node:timers/promises';
import { ModelStandIn, toolResultsIn } from '../e2e/model/model-stand-in.js';
import * as move from '../e2e/model/moves.js';
import type { Strike } from './dice.js';

const FAULTS: [string, move.Move][] = [
  ['model answered 500', move.isDown],
  ['model answered 429', move.isRateLimited],
  ['model failed with a 200', move.failsWith200],
  ['model timed out', move.hangs],
  ['model stopped halfway', move.hangsHalfway],
];
const SLOW_MS = 1200;
const REQUEST = /remind me in (\d+) minutes to (fetch zq[a-z]+)$/;

/** A model that can only add a task, and is often slow or broken, before or after it has. */
export async function startModel(strike: Strike): Promise<ModelStandIn> {
  const model = await ModelStandIn.start();
  model.otherwise = async (request) => {
    model.exchanges.length = 0;
    if (strike('model slow', 0.3)) await sleep(SLOW_MS);
    const fault = FAULTS.find(([name]) => strike(name, 0.04));
    if (fault) return fault[1];

    const text = request.input.findLast(({ role }) => role === 'user')?.content ?? '';
    const [, minutes, title] = (request.tools && REQUEST.exec(text)) || [];
    if (!title) return move.failsWith200;
    if (toolResultsIn(request).length > 0) return move.says('Good luck.');
    strike('model added a task', 1);
    return move.addsTask(title, move.timing('2027-01-12', null, { inMinutes: Number(minutes) }));
  };
  return model;
}
