import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { BROWSER_APPS } from './browser-apps.js';
import { inProject, runStep } from './step.js';

export const NEST = inProject('node_modules/@nestjs/cli/bin/nest.js');
const VITE = inProject('node_modules/vite/bin/vite.js');
const SERVER_FOLDERS = ['server', 'sandbox', 'common'];
const SHARED_SOURCES = ['common', 'package-lock.json', 'tsconfig.json'];
const TEST_FILE = /\.(spec|contract|data)\.ts$/;

/** A folder's own time counts, since that is all that a deleted file leaves behind. */
function lastChange(path) {
  const stats = statSync(inProject(path));
  const names = stats.isDirectory() ? readdirSync(inProject(path)) : [];
  const sources = names.filter((name) => !TEST_FILE.test(name) && !name.startsWith('.'));
  return Math.max(stats.ctimeMs, ...sources.map((name) => lastChange(`${path}/${name}`)));
}

function whenChanged(output, sources, work) {
  const stamp = inProject('dist', output, '.built-from');
  const changedAt = String(Math.max(...[...SHARED_SOURCES, ...sources].map(lastChange)));
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === changedAt) return;
  work();
  writeFileSync(stamp, changedAt);
}

export function buildIfNeeded() {
  whenChanged(
    'server',
    [...SERVER_FOLDERS, 'nest-cli.json', 'tsconfig.build.json', '.swcrc'],
    () => {
      // Nest's `deleteOutDir` would take the browser apps too.
      for (const folder of SERVER_FOLDERS)
        rmSync(inProject('dist', folder), { recursive: true, force: true });
      runStep('Building the server', process.execPath, [NEST, 'build']);
      chmodSync(inProject('dist/server/main.js'), 0o755);
    },
  );
  for (const [app, { folder }] of Object.entries(BROWSER_APPS)) {
    whenChanged(app, [folder, 'vite.config.js'], () =>
      runStep(`Building ${folder}`, process.execPath, [VITE, 'build', '--mode', app], {
        env: { ...process.env, NODE_ENV: 'production' },
      }),
    );
  }
}
