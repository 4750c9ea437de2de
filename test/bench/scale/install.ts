import pg from 'pg';
import { INBOUND_PATH } from '../../../server/conversations/webhook-urls.js';
import type { Environment } from '../../../server/platform/settings.js';
import { freePort } from '../../support/free-port.js';
import { startChild, type Remote } from './child.js';
import type { ProductCommands } from './product.child.js';
import type { TwilioBehaviour, TwilioCommands } from './twilio.child.js';

/** 06:00 on a Tuesday in New York. */
export const START = '2027-01-12T11:00:00Z';
/** `npm run bench` compiles it, since the TypeScript loader would add 100 MB to what is measured. */
const COMPILED_PRODUCT = '../../../.cache/bench/test/bench/scale/product.child.js';

/** What each part of the benchmark is given. */
export interface Bench {
  serverUrl: string;
  users: number;
  progress(step: string): void;
}

export interface Install {
  pool: pg.Pool;
  product: Remote<ProductCommands>;
  twilio: Remote<TwilioCommands>;
  prepare(behaviour?: TwilioBehaviour): Promise<void>;
  environment: Environment;
}

/** Each install adds its server's, as it ends. */
export const longestPausesMs: number[] = [];

async function onServer(serverUrl: string, sql: string): Promise<void> {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** Runs `measure` against a new database, server and Twilio stand-in, each a process of its own. */
export async function withInstall<Result>(
  serverUrl: string,
  measure: (install: Install) => Promise<Result>,
): Promise<Result> {
  const [port, twilio] = [await freePort(), startChild<TwilioCommands>('twilio.child.ts')];
  const name = `followthrough_bench_${port}`;
  const databaseUrl = Object.assign(new URL(serverUrl), { pathname: name }).href;
  await onServer(serverUrl, `CREATE DATABASE ${name}`);
  const pool = new pg.Pool({ connectionString: databaseUrl });
  const profiling = process.env.BENCH_PROFILES;
  const flags = profiling ? ['--cpu-prof', `--cpu-prof-dir=${profiling}`] : [];
  const product = startChild<ProductCommands>(COMPILED_PRODUCT, flags);
  try {
    const environment = {
      ...(await twilio('settings')),
      HOST: '127.0.0.1',
      PORT: String(port),
      PUBLIC_URL: `http://127.0.0.1:${port}`,
      DATABASE_URL: databaseUrl,
      OPERATOR_NAME: 'The benchmark',
      SUPPORT_CONTACT: 'help@example.com',
      SMS_DAILY_SEGMENTS: '100000000',
      SMS_DAILY_SEGMENTS_PER_USER: '100000',
      GOOGLE_CLIENT_ID: 'unused',
      GOOGLE_CLIENT_SECRET: 'unused',
    };
    await product('start', { environment, now: START });
    const prepare = (behaviour?: TwilioBehaviour) =>
      twilio('prepare', { inboundUrl: environment.PUBLIC_URL + INBOUND_PATH, ...behaviour });
    await prepare();
    const result = await measure({ pool, product, twilio, prepare, environment });
    longestPausesMs.push(await product('longestPauseMs'));
    return result;
  } finally {
    await Promise.all([product.stop(), twilio.stop(), pool.end()]);
    await onServer(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`);
  }
}
