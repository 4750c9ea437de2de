import { ok } from 'node:assert';

/** Fails, listing the misses, if they are more than that percentage of the rows. */
export function expectAtMost(percent: number, misses: string[], rows: unknown[]): void {
  const tally = `${misses.length} of ${rows.length}, where ${percent}% are allowed:`;
  ok((100 * misses.length) / rows.length <= percent, [tally, ...misses].join('\n'));
}
