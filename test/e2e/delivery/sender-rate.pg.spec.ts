import { Outbox } from '../../../server/conversations/outbox.js';
import { Database } from '../../../server/platform/database/database.js';
import { Queue } from '../../../server/platform/queue/queue.js';
import { ProfilesService } from '../../../server/profiles/profiles.service.js';
import { countSegments } from '../../../server/language/segments.js';
import { startServer } from '../../../server/start-server.js';
import { eventually } from '../../support/eventually.js';
import { startSandbox, type TestSandbox } from '../../support/sandbox.js';

const LIMIT = 10;
const PURPOSES = { checkin: 'nudge', reply: 'reply', reminder: 'reminder' };

let sandbox: TestSandbox;
let workers;
let users;

// The sandbox makes the users at full speed, and then leaves the sending to two limited workers.
beforeAll(async () => {
  sandbox = await startSandbox();
  users = [];
  while (users.length < 22) users.push(await sandbox.newUser());
  const { app, settings, clock } = sandbox.running;
  await app.get(Queue).stopWorking();
  const limited = { ...settings, PORT: 0, ROLE: 'worker', SMS_SEGMENTS_PER_SECOND: LIMIT } as const;
  workers = [await startServer({ settings: limited, clock })];
  workers.push(await startServer({ settings: limited, clock }));
  // Past quiet hours, and before the first check-in of the day.
  clock.stopAt(new Date('2027-01-11T16:15:00Z'));
});
afterAll(async () => {
  await Promise.all(workers.map((worker) => worker.close()));
  await sandbox.stop();
});

/** In one commit, after which that worker takes them up at once. */
function queue(worker, recipients, kind: keyof typeof PURPOSES, segments: number) {
  const worded = { body: `${kind} `.padEnd(150 * segments, 'x'), prompt: null };
  return worker.get(Database).transaction(async () => {
    for (const { id } of recipients) {
      const profile = await worker.get(ProfilesService).get(id);
      await worker.get(Outbox).add(profile, worded, { kind, purpose: PURPOSES[kind] });
    }
  });
}

it('keeps two workers under the limit in every second, with replies and reminders first', async () => {
  const sent = [];
  sandbox.twilio.faults.onExchange = ({ method, form: { Body } }) => {
    if (method !== 'POST') return;
    sent.push({ at: Date.now(), kind: Body.split(' ')[0], segments: countSegments(Body) });
  };
  await queue(workers[0], users.slice(0, 8), 'checkin', 2);
  await queue(workers[1], users.slice(8, 16), 'checkin', 2);
  await eventually(() => expect(sent.length).toBeGreaterThan(0));
  await Promise.all([
    queue(workers[0], users.slice(16, 19), 'reply', 3),
    queue(workers[1], users.slice(19), 'reminder', 3),
  ]);
  const sentBefore = sent.length;
  await eventually(() => expect(sent).toHaveLength(users.length));

  const busiestSecond = (texts) =>
    Math.max(
      ...texts.map(({ at: from }) =>
        texts
          .filter(({ at }) => at >= from && at < from + 1000)
          .reduce((sum, { segments }) => sum + segments, 0),
      ),
    );
  const isCheckIn = ({ kind }) => kind === 'checkin';
  expect(busiestSecond(sent)).toBeLessThanOrEqual(LIMIT);
  expect(busiestSecond(sent.filter(isCheckIn))).toBeLessThanOrEqual(0.7 * LIMIT);

  // Only check-ins that had room already, a second's worth, can get in before the urgent texts.
  const lastUrgent = sent.findLastIndex((text) => !isCheckIn(text));
  expect(sent.slice(sentBefore, lastUrgent).filter(isCheckIn).length).toBeLessThanOrEqual(3);
  expect(sent.slice(lastUrgent).filter(isCheckIn).length).toBeGreaterThan(3);
});

it('takes no room for a text that the gate keeps to the web', async () => {
  const [user] = users;
  await sandbox.rows.changeFor(user, 'profiles', { sms_consent: false });
  await queue(workers[0], [user], 'reply', 5);
  await eventually(async () => {
    const sql = "SELECT 1 FROM messages WHERE profile_id = $1 AND status = 'web_only'";
    expect(await sandbox.sql(sql, [user.id])).toHaveLength(1);
  });
  const [{ state }] = await sandbox.rows.all('sender_window');
  expect(state.holds.map(({ segments }) => segments)).not.toContain(5);
});
