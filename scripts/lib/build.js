import { createHash } from 'node:crypto';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { BROWSER_APPS } from './browser-apps.js';
import { inProject, runStep } from './step.js';

const TEST_FILE = /\.(spec|contract|data)\.ts$/;
const COMMON_INPUTS = ['package-lock.json', 'tsconfig.json', 'scripts/lib', 'common'];

export const COMPILER = inProject('node_modules/typescript/bin/tsc');

function filesUnder(path) {
  const stats = statSync(inProject(path), { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [path];
  return readdirSync(inProject(path))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

function outsideApps(files, prefix = '') {
  return files.filter(
    (file) => !BROWSER_APPS.some(({ folder }) => file.startsWith(`${prefix}${folder}/`)),
  );
}

/** By content, since a checkout or a copy changes every file's time. */
function fingerprint(files) {
  const hash = createHash('sha256');
  for (const file of [...COMMON_INPUTS.flatMap(filesUnder), ...files]) {
    if (!TEST_FILE.test(file)) hash.update(`${file}\0`).update(readFileSync(inProject(file)));
  }
  return hash.digest('hex');
}

function serverTarget() {
  const { include } = JSON.parse(readFileSync(inProject('tsconfig.json'), 'utf8'));
  return {
    stamp: 'dist/.fingerprint',
    sources: outsideApps(include.flatMap(filesUnder)),
    build() {
      for (const file of outsideApps(filesUnder('dist'), 'dist/')) rmSync(inProject(file));
      // Checking types is the job of `npm run typecheck`, and would slow every start.
      runStep('Building the server', process.execPath, [COMPILER, '--noCheck']);
      for (const file of filesUnder('server').filter((name) => name.endsWith('.md'))) {
        cpSync(inProject(file), inProject('dist', file));
      }
      for (const file of filesUnder('dist/server/main.js')) chmodSync(inProject(file), 0o755);
    },
  };
}

function appTarget({ folder, base, borrows = [] }) {
  const vite = [inProject('node_modules/vite/bin/vite.js'), 'build', folder, '--base', base];
  const options = ['--config', 'scripts/lib/vite.config.js', '--outDir', inProject('dist', folder)];
  return {
    stamp: `dist/${folder}/.fingerprint`,
    sources: [folder, ...borrows].flatMap(filesUnder),
    build() {
      runStep(`Building ${folder}`, process.execPath, [...vite, ...options], {
        env: { ...process.env, NODE_ENV: 'production' },
      });
    },
  };
}

/** Builds each part whose sources changed since it was last built, or with `force` all of them. */
export function build({ force = false } = {}) {
  for (const target of [serverTarget(), ...BROWSER_APPS.map(appTarget)]) {
    const stamp = inProject(target.stamp);
    const current = fingerprint(target.sources);
    if (!force && existsSync(stamp) && readFileSync(stamp, 'utf8') === current) continue;
    target.build();
    mkdirSync(dirname(stamp), { recursive: true });
    writeFileSync(stamp, current);
  }
}
