export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((first, second) => first - second);
  return sorted[Math.ceil(share * sorted.length) - 1] ?? NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

export async function millisecondsFor(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Runs `work` `count` times over so many lanes, and says how many a second that came to. */
export async function ratePerSecond(
  count: number,
  lanes: number,
  work: (index: number) => Promise<unknown>,
): Promise<number> {
  let next = 0;
  const run = async () => {
    while (next < count) await work(next++);
  };
  const ms = await millisecondsFor(() => Promise.all(Array.from({ length: lanes }, run)));
  return (count / ms) * 1000;
}
