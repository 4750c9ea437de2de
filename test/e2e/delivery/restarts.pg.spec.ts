import pg from 'pg';
import { newSid } from '../../../sandbox/twilio/account.js';
import { TwilioStandIn } from '../../../sandbox/twilio/twilio-stand-in.js';
import { INBOUND_PATH } from '../../../server/conversations/webhook-urls.js';
import { Queue } from '../../../server/platform/queue/queue.js';
import { startServer } from '../../../server/start-server.js';
import { postWebhook, signatureFor } from '../../support/delivery.js';
import { eventually } from '../../support/eventually.js';
import { freePort } from '../../support/free-port.js';
import { startSandbox, type TestSandbox } from '../../support/sandbox.js';

let sandbox: TestSandbox;
let twilio: TwilioStandIn;
let database: pg.Pool;
let users;

// The sandbox only makes the users. Each test then runs servers of its own on that database.
beforeAll(async () => {
  sandbox = await startSandbox();
  users = [await sandbox.newUser(), await sandbox.newUser()];
  await sandbox.running.stop();
  database = new pg.Pool({ connectionString: sandbox.environment.DATABASE_URL });
  twilio = await TwilioStandIn.start({ folder: null, now: () => new Date() });
  twilio.faults.statusCallbacks = false;
});
afterAll(async () => {
  await Promise.all([twilio.stop(), database.end()]);
  await sandbox.stop();
});

async function serve(twilioUrl: string) {
  const { settings, clock } = sandbox.running;
  const app = await startServer({
    settings: { ...settings, PORT: 0, TWILIO_BASE_URL: twilioUrl },
    clock,
  });
  const hears = async (From: string, Body: string) => {
    const fields = { MessageSid: newSid('SM'), From, Body };
    const signature = signatureFor(settings.PUBLIC_URL + INBOUND_PATH, fields);
    await postWebhook((await app.getUrl()) + INBOUND_PATH, fields, signature);
  };
  return { app, hears };
}

async function repliesTo({ id }) {
  const sql = "SELECT * FROM messages WHERE profile_id = $1 AND kind = 'reply' ORDER BY seq";
  return (await database.query(sql, [id])).rows;
}

it('keeps texts through refused connections and a restart, then sends them in order', async () => {
  const [user] = users;
  const cutOff = await serve(`http://127.0.0.1:${await freePort()}`);
  await cutOff.hears(user.phone, 'remind me to feed Miso at 3pm');
  await cutOff.hears(user.phone, 'remind me to pay rent at 4pm');
  await cutOff.app.get(Queue).idle();
  await cutOff.app.close();
  const [first, behind] = await repliesTo(user);
  expect(first.attempts).toBeGreaterThan(0);
  expect([first.status, behind.status, behind.attempts]).toEqual(['queued', 'queued', 0]);

  const { app } = await serve(twilio.url);
  await eventually(() => expect(twilio.textsTo(user.phone)).toHaveLength(2));
  await app.close();
  expect(twilio.textsTo(user.phone).map((text) => text.body)).toEqual([first.body, behind.body]);
});

it('records a send that is in flight before it shuts down', async () => {
  const [, user] = users;
  const { app, hears } = await serve(twilio.url);
  let answer;
  twilio.faults.answersWaitFor = new Promise((resolve) => (answer = resolve));
  await hears(user.phone, 'hello');
  await eventually(() => expect(twilio.textsTo(user.phone)).toHaveLength(1));

  // Twilio answers only after a shutdown that did not wait would have closed the database.
  setTimeout(answer, 500);
  await app.close();
  expect(await repliesTo(user)).toMatchObject([
    { status: 'accepted', twilio_sid: twilio.textsTo(user.phone)[0].sid },
  ]);
});
