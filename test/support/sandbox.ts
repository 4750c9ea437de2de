import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startSandbox as launch, type Sandbox } from '../../sandbox/start-sandbox.js';
import { Database } from '../../server/platform/database/database.js';
import { cloneTestDatabase } from './postgres.js';
import { Rows } from './rows.js';
import { SandboxClient } from './sandbox-client.js';

/** Monday 11 January 2027, 07:00 in Los Angeles. */
const USUAL_START = '2027-01-11T15:00:00Z';

/** The whole product in this process, on a database of its own, with the clock stopped. */
export class TestSandbox extends SandboxClient {
  constructor(
    readonly running: Sandbox,
    /** The settings it was started with, for starting a second process on the same database. */
    readonly environment: Record<string, string>,
    readonly stop: () => Promise<void>,
  ) {
    super(running.url);
  }

  get twilio() {
    return this.running.twilio;
  }

  get tools() {
    return this.running.tools;
  }

  get rows() {
    return new Rows((query, values) => this.sql(query, values));
  }

  async sql(query: string, values: unknown[] = []) {
    return (await this.running.app.get(Database).query(query, values)).rows;
  }
}

/** A start migrates our tables and the queue's. A web process does nothing else to them. */
async function migrate(DATABASE_URL: string) {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'followthrough-'));
  await (await launch({ PORT: '0', ROLE: 'web', DATA_DIR, DATABASE_URL })).stop();
  await rm(DATA_DIR, { recursive: true });
}

export async function startSandbox(settings: Record<string, string> = {}) {
  const database = await cloneTestDatabase(migrate);
  const folder = await mkdtemp(join(tmpdir(), 'followthrough-'));
  const environment = {
    PORT: '0',
    DATA_DIR: folder,
    DATABASE_URL: database.url,
    DATABASE_POOL_SIZE: String(database.poolSize),
    SANDBOX_CLOCK: USUAL_START,
    LOG_LEVEL: 'error',
    ...settings,
  };
  const running = await launch(environment);
  return new TestSandbox(running, environment, async () => {
    await running.stop();
    await database.drop();
    await rm(folder, { recursive: true, force: true });
  });
}

/** A sandbox for the whole file, which runs from before its first test until after its last. */
export function useSandbox(settings: Record<string, string> = {}): TestSandbox {
  const sandbox = Object.create(TestSandbox.prototype);
  beforeAll(async () => void Object.assign(sandbox, await startSandbox(settings)));
  afterAll(() => sandbox.stop());
  return sandbox;
}
