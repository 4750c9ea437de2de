import { cpus, loadavg } from 'node:os';
import type { TestSandbox } from '../support/sandbox.js';

/** Past Jest's console, which would put a stack trace under every line. */
export function report(line: string) {
  process.stdout.write(`${line}\n`);
}

export async function timed<Result>(work: () => Promise<Result>) {
  const started = performance.now();
  const result = await work();
  return { result, ms: performance.now() - started };
}

/** Runs `work` one time after another. The first run counts too. */
export async function repeatedly(times: number, work: () => Promise<unknown>) {
  const runs = [];
  for (let run = 0; run < times; run++) runs.push((await timed(work)).ms);
  runs.sort((first, second) => first - second);
  return { median: runs[Math.floor(times / 2)], slowest: runs.at(-1) };
}

export async function describeMachine(sandbox: TestSandbox) {
  const [{ server_version }] = await sandbox.sql('SHOW server_version');
  const processors = `${cpus().length} x ${cpus()[0].model}`;
  return `${processors}, load ${loadavg()[0].toFixed(1)}, Node ${process.version}, PostgreSQL ${server_version}`;
}
