// Usage: npm run save-release -- [folder of a built release]
// Drives that release from outside, and keeps what it offered and stored in saved/<version>/.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createLauncher } from '../e2e/launch/launcher.js';
import { ModelStandIn } from '../e2e/model/model-stand-in.js';
import { findBinaries, privateCluster } from '../support/postgres-server.js';
import { SandboxClient, TestUser } from '../support/sandbox-client.js';
import { leaveWorkWaiting, liveADay, START, type People } from './people.js';
import { readingsOf } from './readings.js';
import { Release } from './release.js';
import { socketEventsOf } from './socket-events.js';

const root = resolve(process.argv[2] ?? '.');
const { version, bin } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const release = new Release(version);
const postgres = privateCluster('');
if (!postgres) throw new Error("This needs PostgreSQL's programs, pg_dump among them.");
const launcher = await createLauncher([process.execPath, join(root, bin.followthrough)]);
const model = await ModelStandIn.start();

function save(name: string, value: unknown) {
  writeFileSync(release.path(name), `${JSON.stringify(value, null, 1)}\n`);
}

async function whileRunning<Result>(settings, work: (sandbox: SandboxClient) => Promise<Result>) {
  const run = launcher.launch({ PORT: '0', SANDBOX_CLOCK: START, ...settings });
  const result = await work(new SandboxClient(await run.address()));
  await run.stop('SIGTERM');
  return result;
}

function documentedSettings() {
  const page = readFileSync(join(root, 'docs/settings.md'), 'utf8');
  const namesIn = (text: string) => [...new Set(text.match(/(?<=`)[A-Z][A-Z_]+(?=`)/g))].sort();
  const requiredRows = page.split('\n').filter((row) => /\| required +\|/.test(row));
  return {
    names: namesIn(page).filter((name) => name !== 'NODE_ENV' && name !== 'ALL'),
    required: namesIn(requiredRows.join('\n')),
  };
}

async function saveInterface(sandbox: SandboxClient) {
  const { stdout: usage } = await launcher.launch({}, ['--help']).ended;
  const { body: openapi } = await sandbox.request('GET', '/api/openapi.json');
  writeFileSync(release.path('openapi.json'), `${JSON.stringify(openapi)}\n`);
  const embedded = join(launcher.folder, '.data/database/postgres/PG_VERSION');
  save('interface.json', {
    commands: usage.match(/(?<=^ {2})\S+/gm),
    settings: documentedSettings(),
    socketEvents: await socketEventsOf(sandbox),
    embeddedPostgres: readFileSync(embedded, 'utf8').trim(),
  });
}

async function saveReadings(sandbox: SandboxClient, earlier: People) {
  const people: People = {};
  for (const [role, { id, cookie, phone, timezone }] of Object.entries(earlier)) {
    people[role] = new TestUser(sandbox, id, cookie, phone, timezone);
  }
  await leaveWorkWaiting(sandbox, people);
  const saved = {};
  for (const [role, user] of Object.entries(people)) {
    const { id, cookie, phone, timezone } = user;
    const [readings, texts] = [await readingsOf(user), await user.texts()];
    saved[role] = { id, cookie, phone, timezone, readings, texts };
  }
  save('people.json', { now: await sandbox.now(), people: saved });
}

function saveStoredData(url: string, folder: string) {
  const options = ['--no-owner', '--no-privileges', '--rows-per-insert=1000'];
  const dump = execFileSync(join(findBinaries(), 'pg_dump'), [...options, url]).toString();
  // Without psql's own commands, any client can run it.
  const sql = dump.replace(/^(--|\\(un)?restrict ).*\n/gm, '').replace(/;\n{2,}/g, ';\n');
  writeFileSync(release.path('database.sql'), sql.trimStart());
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.jsonl'))) {
    const path = join(folder, name);
    if (readFileSync(path).length > 0) cpSync(path, release.path(`data-dir/${name}`));
  }
}

try {
  rmSync(release.path(), { recursive: true, force: true });
  mkdirSync(release.path('data-dir'), { recursive: true });
  await whileRunning({}, saveInterface);

  const DATA_DIR = join(launcher.folder, 'saved');
  const settings = { DATA_DIR, DATABASE_URL: await postgres.start(), ...model.settings };
  const people = await whileRunning(settings, (sandbox) => liveADay(sandbox, model));
  await whileRunning({ ...settings, ROLE: 'web' }, (sandbox) => saveReadings(sandbox, people));
  saveStoredData(settings.DATABASE_URL, DATA_DIR);
  console.log(`Saved ${release.path()}`);
} finally {
  await Promise.all([launcher.cleanUp(), model.stop(), postgres.stop()]);
}
