import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { findBinaries } from '../support/postgres-server.js';

const MAIN = fileURLToPath(new URL('main.ts', import.meta.url));
const TIME_LIMIT_MS = 300_000;

// It restarts its database, so it needs one of its own.
(findBinaries() ? it : it.skip)(
  'loses and doubles nothing through three kills and a database crash',
  async () => {
    const { stdout, stderr } = await new Promise<{ stdout: string; stderr: string }>((resolve) => {
      const command = ['--import', '@oxc-node/core/register', MAIN, '--short', '--json'];
      const options = { timeout: TIME_LIMIT_MS };
      execFile(process.execPath, command, options, (_error, stdout, stderr) =>
        resolve({ stdout, stderr }),
      );
    });
    if (!stdout) throw new Error(`The run did not finish:\n${stderr}`);
    const { violations, faults, counts } = JSON.parse(stdout);

    expect(Object.values(violations).flat()).toEqual([]);
    expect(faults).toMatchObject({
      'worker killed': 2,
      'web killed': 1,
      'database restarted (immediate)': 1,
    });
    expect(counts.textsOut).toBeGreaterThanOrEqual(300);
    for (const kind of ['reminders', 'checkIns', 'stops']) expect(counts[kind]).toBeGreaterThan(0);
  },
  TIME_LIMIT_MS + 10_000,
);
