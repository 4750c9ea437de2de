import pg from 'pg';
import { INBOUND_PATH } from '../../../dist/server/conversations/webhook-urls.js';
import { freePort } from '../../support/free-port.js';
import { startChild } from './child.js';

/** 06:00 on a Tuesday in New York. */
export const START = '2027-01-12T11:00:00Z';

async function onServer(serverUrl, sql) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** Runs `measure` against a new database, server and Twilio stand-in, each a process of its own. */
export async function withInstall(serverUrl, measure) {
  const [port, twilio] = [await freePort(), startChild('twilio.child.js')];
  const name = `followthrough_bench_${port}`;
  const databaseUrl = Object.assign(new URL(serverUrl), { pathname: name }).href;
  await onServer(serverUrl, `CREATE DATABASE ${name}`);
  const pool = new pg.Pool({ connectionString: databaseUrl });
  const profiling = process.env.BENCH_PROFILES;
  const flags = profiling ? ['--cpu-prof', `--cpu-prof-dir=${profiling}`] : [];
  const product = startChild('product.child.js', flags);
  try {
    const environment = {
      ...(await twilio('settings')),
      HOST: '127.0.0.1',
      PORT: String(port),
      PUBLIC_URL: `http://127.0.0.1:${port}`,
      DATABASE_URL: databaseUrl,
      OPERATOR_NAME: 'The benchmark',
      SUPPORT_CONTACT: 'help@example.com',
      GOOGLE_CLIENT_ID: 'unused',
      GOOGLE_CLIENT_SECRET: 'unused',
    };
    await product('start', { environment, now: START });
    const prepare = (options) =>
      twilio('prepare', { inboundUrl: environment.PUBLIC_URL + INBOUND_PATH, ...options });
    await prepare();
    return await measure({ pool, product, twilio, prepare, environment });
  } finally {
    await Promise.all([product.stop(), twilio.stop(), pool.end()]);
    await onServer(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`);
  }
}
