import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { SandboxClock } from '../../../sandbox/sandbox-clock.js';
import { StripeStandIn } from '../../../sandbox/stripe/stripe-stand-in.js';
import { ToolStandIns } from '../../../sandbox/tool-stand-ins.js';
import { TwilioStandIn } from '../../../sandbox/twilio/twilio-stand-in.js';
import { InboundSweep } from '../../../server/conversations/inbound-sweep.js';
import { Sweeper } from '../../../server/conversations/sweeper.js';
import { INBOUND_PATH } from '../../../server/conversations/webhook-urls.js';
import { Database } from '../../../server/platform/database/database.js';
import { Heartbeat } from '../../../server/platform/heartbeat.js';
import { Queue } from '../../../server/platform/queue/queue.js';
import { Recovery } from '../../../server/recovery/recovery.js';
import { Scheduler } from '../../../server/scheduler/scheduler.js';
import { startServer } from '../../../server/start-server.js';
import { eventually } from '../../support/eventually.js';
import { findBinaries } from '../../support/postgres-server.js';
import { createTestDatabase } from '../../support/postgres.js';
import { startSandbox, type TestSandbox } from '../../support/sandbox.js';

const BINARIES = findBinaries();
const run = (tool: string, ...args: string[]) => promisify(execFile)(join(BINARIES, tool), args);
const BUSY = { kind: 'refuse', status: 429, code: 20429 } as const;
const NAMES = ['reminded', 'queued', 'stuck', 'talker', 'stopper', 'mailer', 'caller'];

let sandbox: TestSandbox;
let restored, twilio, tools, stripe, clock, app;
const users = {} as Record<string, any>;
const sentBefore = {};

const sql = async (query: string, values = []) =>
  (await app.get(Database).query(query, values)).rows;
const sentSince = (name: string) =>
  twilio
    .textsTo(users[name].phone)
    .slice(sentBefore[name])
    .map(({ body }) => body);

async function serve() {
  const settings = {
    ...sandbox.running.settings,
    ...tools.settings,
    TWILIO_BASE_URL: twilio.url,
    ...stripe.settings,
    DATABASE_URL: restored.url,
    LOG_LEVEL: 'silent',
  };
  app = await startServer({ settings, clock });
  twilio.inboundUrl = settings.PUBLIC_URL + INBOUND_PATH;
}

/** Runs everything that the server's timers would, without the waits. */
async function work() {
  await app.get(Recovery).catchUpIfHolding();
  await app.get(InboundSweep).sweepIfDue();
  await app.get(Scheduler).tick();
  await sql("UPDATE messages SET retry_at = NULL WHERE status = 'queued'");
  for (let sweeps = 0; sweeps < 2; sweeps++) await app.get(Sweeper).sweepStranded();
  app.get(Queue).poll();
  await app.get(Queue).idle();
}

async function says(name: string, body: string) {
  await twilio.deliverInbound({ from: users[name].phone, body });
  await work();
}

/** At 07:00, before the day's first check-in. */
async function liveUpToTheBackup() {
  for (const name of NAMES) {
    users[name] = await sandbox.newUser({ connect: name === 'mailer' ? ['gmail'] : [] });
  }
  await users.reminded.says('remind me at 8:20am to feed Miso');
  await users.reminded.says('remind me at 11am to pay rent');
  await users.stopper.says('remind me at 11am to water the fern');
  await users.mailer.says("email dana@example.com that I'm running late");
  for (const name of ['queued', 'stuck']) {
    sandbox.twilio.faults.nextSend(BUSY, { to: users[name].phone, times: Infinity });
    await sandbox.twilio.deliverInbound({
      from: users[name].phone,
      body: 'remind me at 9pm to floss',
    });
  }
  await sandbox.running.app.get(Queue).idle();
  await sandbox.rows.add('trigger_runs', [
    { id: randomUUID(), is_dry: false, total: 7, triggered: 0, skipped: {}, is_finished: false },
  ]);
}

async function liveOnAfterIt() {
  const { faults } = sandbox.twilio;
  faults.reset();
  faults.nextSend(BUSY, { to: users.stuck.phone, times: Infinity });
  await users.mailer.says('SEND');
  // From here it runs, as a real clock does, so that Twilio's times can be read against it.
  sandbox.running.clock.stopAt(new Date('2027-01-11T16:45:00Z'));
  sandbox.running.clock.run();
  await sandbox.running.app.get(Scheduler).tick();
  await sandbox.running.app.get(Queue).idle();
  await users.talker.says('remind me at 4pm to call the vet');
  await users.stopper.says('stop texting me');
  await eventually(async () => expect(await users.queued.texts('checkin')).toHaveLength(1));
  expect(await users.reminded.texts('reminder')).toHaveLength(1);
}

(BINARIES ? describe : describe.skip)('a restored backup', () => {
  beforeAll(async () => {
    [sandbox, restored] = [await startSandbox(), await createTestDatabase()];
    const { DATA_DIR: folder, DATABASE_URL: original } = sandbox.environment;
    const dump = join(folder, 'backup.dump');
    await liveUpToTheBackup();
    await run('pg_dump', '--format=custom', `--file=${dump}`, original);
    await liveOnAfterIt();
    await sandbox.running.stop();
    // No real restore is over within the seconds by which Twilio's times may be out.
    await sleep(3000);
    await run('pg_restore', '--no-owner', '--single-transaction', `--dbname=${restored.url}`, dump);

    // The stand-ins read back all that they had, as the real services would still have it.
    clock = new SandboxClock(folder, null);
    twilio = await TwilioStandIn.start({ folder, now: () => clock.now() });
    tools = await new ToolStandIns(folder, () => clock.now(), []).start();
    stripe = await StripeStandIn.start({ folder, now: () => clock.now() });
    stripe.failing = /./;
    for (const name of NAMES) sentBefore[name] = twilio.textsTo(users[name].phone).length;
    twilio.faults.recordInbound({ from: users.caller.phone, body: 'remind me at 5pm to buy milk' });
    await serve();
  });
  afterAll(async () => {
    await app?.close();
    await Promise.all([twilio?.stop(), tools?.stop(), stripe?.stop(), restored.drop()]);
    await sandbox.stop();
  });

  it("takes texts in but sends nothing until it has read Stripe and Twilio's list, even after a restart", async () => {
    await says('caller', 'remind me at 6pm to post the letter');
    await app.close();
    [stripe.failing, twilio.faults.messageList] = [null, false];
    await serve();
    await work();
    expect(NAMES.flatMap(sentSince)).toEqual([]);

    twilio.faults.messageList = true;
    await eventually(async () => {
      await work();
      expect(sentSince('caller')).toHaveLength(2);
    });
    expect(sentSince('caller').join()).toMatch(/^(?=.*buy milk)(?=.*post the letter)/s);
  });

  it('repeats no reminder or check-in that went after it, and no text that was queued in it', () => {
    expect([...sentSince('reminded'), ...sentSince('queued')]).toEqual([]);
  });

  it('sends what was queued in it and never went', () => {
    expect(sentSince('stuck')[0]).toContain('floss');
    expect(sentSince('stuck').filter((body) => body.includes('Mon Jan 11 at 9'))).toHaveLength(1);
  });

  it('does not answer a text again, and owns up to having lost what it asked for', async () => {
    expect(sentSince('talker')).toEqual([expect.stringMatching(/backup.*Mon Jan 11.*LIST/)]);
    const history = await sql('SELECT body FROM messages WHERE profile_id = $1 ORDER BY seq', [
      users.talker.id,
    ]);
    expect(history.map(({ body }) => body)).toEqual(
      twilio.thread(users.talker.phone).map(({ body }) => body),
    );
  });

  it('does not send an email again', async () => {
    await says('mailer', 'SEND');
    expect(tools.google.gmail.sentBy(`${users.mailer.phone.slice(1)}@example.com`)).toHaveLength(1);
    expect(sentSince('mailer').at(-1)).toContain("I won't send it again");
  });

  it("ends an operator's trigger that was under way in it", async () => {
    expect(await sql('SELECT is_finished FROM trigger_runs')).toEqual([{ is_finished: true }]);
  });

  it('carries on with later reminders, but not to someone who has opted out since', async () => {
    clock.stopAt(new Date('2027-01-11T19:00:00Z'));
    await work();
    expect(sentSince('reminded').filter((body) => body.includes('pay rent'))).toHaveLength(1);
    expect(sentSince('stopper')).toEqual([]);
  });

  it('is not held by an ordinary restart', async () => {
    await says('mailer', 'email lee@example.com that I have the keys');
    twilio.faults.messageList = false;
    await app.close();
    await serve();
    await says('talker', 'remind me at 4pm to call the vet');
    expect(sentSince('talker').at(-1)).toContain('call the vet');
  });

  it('is held after a long silence, as a snapshot is, and loses nothing if it was not behind', async () => {
    await sql(`UPDATE heartbeat
      SET beat_at = beat_at - interval '6 minutes', written_by = pg_current_xact_id()::xid`);
    await app.get(Heartbeat).beat();
    const before = sentSince('mailer').length;
    await says('mailer', 'SEND');
    expect(sentSince('mailer')).toHaveLength(before);

    twilio.faults.messageList = true;
    await eventually(async () => {
      await work();
      expect(sentSince('mailer').slice(before)).toEqual([expect.stringContaining('Sent to lee@')]);
    });
  });
});
