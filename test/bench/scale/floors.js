import { randomUUID } from 'node:crypto';
import { PgBoss } from 'pg-boss';
import twilio from 'twilio';
import { ratePerSecond } from './statistics.js';

/** The better of two runs, so that a cold start does not lower the bar. */
async function bestRate(count, lanes, work) {
  return Math.max(await ratePerSecond(count, lanes, work), await ratePerSecond(count, lanes, work));
}

/** The Twilio SDK and nothing else, with 32 requests in flight. */
export function bareSendsPerSecond({ environment }) {
  const client = twilio(environment.TWILIO_ACCOUNT_SID, environment.TWILIO_AUTH_TOKEN);
  client.api.baseUrl = environment.TWILIO_BASE_URL;
  return bestRate(15_000, 32, (index) =>
    client.messages.create({
      to: `+1718${1_000_000 + index}`,
      body: 'Good morning, Sam. On your list: file the taxes, book the dentist. Which comes first?',
      messagingServiceSid: environment.TWILIO_MESSAGING_SERVICE_SID,
    }),
  );
}

/** One row and one job in each transaction, on a pool as large as the server's. */
export async function bareTransactionsPerSecond({ pool }) {
  const boss = new PgBoss({
    db: { executeSql: (sql, values) => pool.query(sql, values) },
    schema: 'floor',
    schedule: false,
    supervise: false,
  });
  await boss.start();
  await boss.createQueue('floor');
  await pool.query('CREATE TABLE floor.texts (id uuid PRIMARY KEY, body text)');

  const rate = await bestRate(8000, 64, async () => {
    const [client, id] = [await pool.connect(), randomUUID()];
    await client.query('BEGIN');
    await client.query('INSERT INTO floor.texts VALUES ($1, $2)', [id, 'remind me at 3 to call']);
    await boss.send('floor', { id }, { db: { executeSql: (...query) => client.query(...query) } });
    await client.query('COMMIT');
    client.release();
  });
  await boss.stop({ close: false });
  return rate;
}
