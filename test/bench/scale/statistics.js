export function percentile(values, share) {
  const sorted = values.toSorted((first, second) => first - second);
  return sorted[Math.ceil(share * sorted.length) - 1];
}

export const median = (values) => percentile(values, 0.5);

export async function millisecondsFor(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Runs `work` `count` times over so many lanes, and says how many a second that came to. */
export async function ratePerSecond(count, lanes, work) {
  let next = 0;
  const run = async () => {
    while (next < count) await work(next++);
  };
  const ms = await millisecondsFor(() => Promise.all(Array.from({ length: lanes }, run)));
  return (count / ms) * 1000;
}
