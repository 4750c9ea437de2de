import { randomUUID } from 'node:crypto';
import { PgBoss } from 'pg-boss';
import twilio from 'twilio';
import type { Install } from './install.js';
import { ratePerSecond } from './statistics.js';

/** The better of two runs, so that a cold start does not lower the bar. */
async function bestRate(...run: Parameters<typeof ratePerSecond>): Promise<number> {
  return Math.max(await ratePerSecond(...run), await ratePerSecond(...run));
}

/** The Twilio SDK and nothing else, with 32 requests in flight. */
export function bareSendsPerSecond({ environment }: Install): Promise<number> {
  const client = twilio(environment.TWILIO_ACCOUNT_SID, environment.TWILIO_AUTH_TOKEN);
  client.api.baseUrl = String(environment.TWILIO_BASE_URL);
  return bestRate(15_000, 32, (index) =>
    client.messages.create({
      to: `+1718${1_000_000 + index}`,
      body: 'Good morning, Sam. On your list: file the taxes, book the dentist. Which comes first?',
      messagingServiceSid: environment.TWILIO_MESSAGING_SERVICE_SID,
    }),
  );
}

/** One row and one job in each transaction, on a pool as large as the server's. */
export async function bareTransactionsPerSecond({ pool }: Install): Promise<number> {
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
    await boss.send(
      'floor',
      { id },
      { db: { executeSql: (sql, values) => client.query(sql, values) } },
    );
    await client.query('COMMIT');
    client.release();
  });
  await boss.stop({ close: false });
  return rate;
}
