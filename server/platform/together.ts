import { isKnockOn } from './database/outage.js';

/** Like `Promise.all`, but it fails only once nothing is left running, and with the first cause. */
export async function together<Result>(work: Promise<Result>[]): Promise<Result[]> {
  for (const result of await Promise.allSettled(work)) {
    if (result.status === 'rejected' && !isKnockOn(result.reason)) throw result.reason;
  }
  return Promise.all(work);
}
