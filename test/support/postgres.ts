import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/** Each new connection costs PostgreSQL a process, and all its statements afresh. */
const POOL_SIZE = 4;

interface TestDatabase {
  url: string;
  /** How many connections may be open at once: 1 on PGlite. */
  poolSize: number;
  drop(): Promise<void>;
}

async function onServer(work: (client: pg.Client) => Promise<unknown>) {
  const client = new pg.Client(process.env.TEST_POSTGRES_URL);
  await client.connect();
  try {
    await work(client);
  } finally {
    await client.end();
  }
}

function urlOf(name: string) {
  return Object.assign(new URL(process.env.TEST_POSTGRES_URL), { pathname: name }).href;
}

export function dropDatabase(name: string) {
  return onServer((client) => client.query(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`));
}

async function createOnServer(template = 'template1') {
  const name = `followthrough_test_${randomBytes(6).toString('hex')}`;
  await onServer((client) => client.query(`CREATE DATABASE ${name} TEMPLATE ${template}`));
  return { name, url: urlOf(name), poolSize: POOL_SIZE, drop: () => dropDatabase(name) };
}

/** Whichever worker comes first makes it, and the others wait. */
function ensureTemplate(name: string, migrate: (url: string) => Promise<void>) {
  return onServer(async (client) => {
    await client.query('SELECT pg_advisory_lock(hashtext($1))', [name]);
    const { rowCount } = await client.query('SELECT FROM pg_database WHERE datname = $1', [name]);
    if (rowCount === 1) return;
    const draft = await createOnServer();
    await migrate(draft.url);
    await client.query(`ALTER DATABASE ${draft.name} RENAME TO ${name}`);
  });
}

async function createEmbedded(): Promise<TestDatabase> {
  const { startEmbeddedDatabase } = await import('../../sandbox/embedded-database.js');
  const folder = await mkdtemp(join(tmpdir(), 'followthrough-pglite-'));
  const database = await startEmbeddedDatabase(folder);
  return {
    url: database.url,
    poolSize: 1,
    async drop() {
      await database.stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

/** A copy of its files, as a snapshot is. Nothing may be connected to it. */
export function snapshotOf(url: string): Promise<TestDatabase> {
  return createOnServer(new URL(url).pathname.slice(1));
}

/** An empty database for one test file. */
export function createTestDatabase(): Promise<TestDatabase> {
  return process.env.TEST_POSTGRES_URL ? createOnServer() : createEmbedded();
}

/** A copy of what `migrate` made, once for the whole run. PGlite cannot copy, and gives an empty one. */
export async function cloneTestDatabase(
  migrate: (url: string) => Promise<void>,
): Promise<TestDatabase> {
  const template = process.env.TEST_TEMPLATE_DATABASE;
  if (!template) return createEmbedded();
  await ensureTemplate(template, migrate);
  return createOnServer(template);
}
