import { newSid } from '../../../sandbox/twilio/account.js';
import { INBOUND_PATH } from '../../../server/conversations/webhook-urls.js';
import { Queue } from '../../../server/platform/queue/queue.js';
import { Scheduler } from '../../../server/scheduler/scheduler.js';
import { startServer } from '../../../server/start-server.js';
import { outboxOf, outboxReaches, postWebhook, signatureFor } from '../../support/delivery.js';
import { startSandbox, type TestSandbox } from '../../support/sandbox.js';

let sandbox: TestSandbox;
let second;
beforeAll(async () => {
  sandbox = await startSandbox({ TWILIO_TIMEOUT_MS: '1500' });
  const { settings, clock } = sandbox.running;
  second = await startServer({ settings: { ...settings, PORT: 0 }, clock });
});
afterAll(async () => {
  await second.close();
  await sandbox.stop();
});

const both = () => [sandbox.running.app, second];

async function postTo(app, fields) {
  const signature = signatureFor(sandbox.url + INBOUND_PATH, fields);
  return postWebhook((await app.getUrl()) + INBOUND_PATH, fields, signature);
}

it('sends each check-in once when both servers tick and some answers time out', async () => {
  const { faults } = sandbox.twilio;
  const users = [];
  // More than one batch of the scheduler's, so that each server has some to claim.
  for (let count = 0; count < 30; count++) users.push(await sandbox.newUser());
  for (const { phone } of users.slice(0, 10)) {
    faults.nextSend({ kind: 'accept-then-hang' }, { to: phone });
  }
  faults.statusCallbacks = false;

  sandbox.running.clock.stopAt(new Date('2027-01-11T16:45:00Z'));
  await Promise.all(both().map((app) => app.get(Scheduler).tick()));

  for (const [index, user] of users.entries()) {
    const rows = await outboxReaches(sandbox, user, [index < 10 ? 'delivered' : 'accepted']);
    expect(rows).toMatchObject([{ kind: 'checkin', attempts: 1 }]);
    expect(await user.texts('checkin')).toHaveLength(1);
  }
  faults.reset();
});

it('acts once on a text that is posted to both servers, twice each, at once', async () => {
  const user = await sandbox.newUser();
  const fields = { MessageSid: newSid('SM'), From: user.phone, Body: 'remind me to call Jo at 3' };
  const statuses = await Promise.all([...both(), ...both()].map((app) => postTo(app, fields)));
  await Promise.all(both().map((app) => app.get(Queue).idle()));

  expect(statuses).toEqual([200, 200, 200, 200]);
  await outboxReaches(sandbox, user, ['delivered']);
  expect(await user.tasks()).toHaveLength(1);
  expect(await user.texts('reply')).toHaveLength(1);
});

it('answers a burst that is spread over both servers once each, in order', async () => {
  const user = await sandbox.newUser();
  const people = ['Ana', 'Ben', 'Cleo', 'Dev', 'Eli', 'Fay', 'Gus', 'Hana'];
  for (const [index, name] of people.entries()) {
    const Body = `remind me to call ${name} at 3`;
    await postTo(both()[index % 2], { MessageSid: newSid('SM'), From: user.phone, Body });
  }

  await outboxReaches(sandbox, user, Array(people.length).fill('delivered'));
  expect((await user.texts('reply')).map((text) => text.body)).toEqual(
    people.map((name) => expect.stringContaining(name)),
  );
  expect((await outboxOf(sandbox, user)).map((row) => row.attempts)).toEqual(people.map(() => 1));
});
