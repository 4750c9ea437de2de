import { spawn, type SpawnOptionsWithoutStdio } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../../dist/server/main.js', import.meta.url));
const ANNOUNCEMENT = /is (?:running|live) at (\S+)/;

/** Runs the built command in a folder of its own, with no settings but those it is given. */
export async function createLauncher(
  [program, ...leading] = [process.execPath, MAIN],
  options: SpawnOptionsWithoutStdio = {},
) {
  const folder = await mkdtemp(join(tmpdir(), 'followthrough-launch-'));
  const launched = [];

  function launch(settings: Record<string, string | undefined>, words = ['start']) {
    // Its own process group, so that a test can tell whether anything outlives it.
    const child = spawn(program, [...leading, ...words], {
      cwd: folder,
      env: settings,
      detached: true,
      ...options,
    });
    const output = { stdout: '', stderr: '' };
    child.stdout.on('data', (chunk) => (output.stdout += chunk));
    child.stderr.on('data', (chunk) => (output.stderr += chunk));
    const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
    const announced = new Promise<string>((resolve) => {
      child.stdout.on('data', () => {
        const url = ANNOUNCEMENT.exec(output.stdout)?.[1];
        if (url) resolve(url);
      });
    });
    const run = {
      pid: child.pid,
      output,
      ended,
      address: () =>
        Promise.race([announced, ended.then(({ stderr }) => Promise.reject(new Error(stderr)))]),
      stop(signal: NodeJS.Signals) {
        child.kill(signal);
        return ended;
      },
    };
    launched.push(run);
    return run;
  }

  async function cleanUp() {
    await Promise.all(launched.map((run) => run.stop('SIGKILL')));
    await rm(folder, { recursive: true, force: true });
  }

  return { folder, launch, cleanUp };
}
