import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startSandbox } from '../../sandbox/start-sandbox.js';
import { draftsOf, emailsOf, LATE_EMAIL } from '../e2e/tools/mail-support.js';
import { eventually } from '../support/eventually.js';
import { TestUser } from '../support/sandbox-client.js';
import { TestSandbox } from '../support/sandbox.js';
import { START, STRANGER } from './people.js';
import type { Release } from './release.js';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'followthrough-'));
  afterAll(() => rm(folder, { recursive: true }));
  return folder;
}

/** The clock is asked to start where the release's did, and must resume where that one stopped. */
export async function startOn(settings: Record<string, string>) {
  const environment = { PORT: '0', LOG_LEVEL: 'error', SANDBOX_CLOCK: START, ...settings };
  const running = await startSandbox(environment);
  return new TestSandbox(running, environment, () => running.stop());
}

/** A saved user, signed in with the cookie that the release gave them. */
export function savedUser(sandbox: TestSandbox, { id, cookie, phone, timezone }) {
  return new TestUser(sandbox, id, cookie, phone, timezone);
}

/** What must hold once today's product is running, workers and all, on a release's data. */
export function itCarriesOn(release: Release, running: () => TestSandbox) {
  const { now, people } = release.read('people.json');
  const user = (role: string) => savedUser(running(), people[role]);
  const textsSince = async (role: string) =>
    (await user(role).texts()).slice(people[role].texts.length);
  const tasksOf = async (role: string) => {
    const owner = user(role);
    const tasks = await owner.tasks();
    return tasks.map((task) => [task.title, task.status, owner.local(task.remindAt)]);
  };

  it('runs every job that was waiting', async () => {
    await eventually(async () => {
      expect(await running().sql('SELECT name, state, output FROM pgboss.job')).toEqual([]);
    });
    expect(await running().now()).toEqual(new Date(now));
    expect(await textsSince('reminded')).toMatchObject([
      { kind: 'reminder', body: expect.stringContaining('move the car') },
    ]);
    expect(await textsSince('londoner')).toMatchObject([{ kind: 'checkin' }]);
    expect(await running().textsTo(STRANGER)).toHaveLength(1);
    const inTodoist = running().tools.todoist.tasks.of(
      `${people.connected.phone.slice(1)}@example.com`,
    );
    expect(inTodoist.map(({ state }) => state)).toEqual(['open', 'done']);
    const plan = await user('cancelling').api('GET', '/api/subscription');
    expect(plan.body).toMatchObject({
      status: 'canceled',
      accessUntil: '2027-02-11T15:00:00.000Z',
    });
  });

  it('answers the text that was waiting, once', async () => {
    expect(await textsSince('unanswered')).toMatchObject([
      { kind: 'reply', body: expect.stringContaining('feed Miso') },
    ]);
    expect(await tasksOf('unanswered')).toEqual([['feed Miso', 'open', 'Tue 17:00']]);
  });

  it('keeps the texts on each phone', async () => {
    for (const [role, { texts }] of Object.entries<any>(people)) {
      expect((await user(role).texts()).slice(0, texts.length)).toEqual(texts);
    }
  });

  it('takes a yes to "Should I drop…?"', async () => {
    await user('dropping').says('yes');
    expect((await tasksOf('dropping')).map(([, status]) => status)).toEqual(
      Array(6).fill('dropped'),
    );
  });

  it('takes the answer to "Which one?"', async () => {
    await user('choosing').says('the mop');
    expect(await user('choosing').tasks()).toMatchObject([
      { title: 'mop', status: 'done' },
      { title: 'call Al', status: 'open' },
    ]);
  });

  it('takes the answer to "When should I remind you?"', async () => {
    await user('timing').says('4pm');
    expect(await tasksOf('timing')).toEqual([['fix the bike', 'open', 'Tue 16:00']]);
  });

  it('sends the draft on a yes, and not before', async () => {
    expect(await emailsOf(running(), user('mailing'))).toEqual([]);
    await user('mailing').says('SEND');
    expect(await emailsOf(running(), user('mailing'))).toEqual([LATE_EMAIL]);
    expect(await draftsOf(user('mailing'))).toMatchObject([{ status: 'sent' }]);
  });

  it('undoes the last change', async () => {
    expect(await tasksOf('undoing')).toEqual([['post the lease', 'open', 'Tue 18:00']]);
    await user('undoing').says('undo');
    expect(await tasksOf('undoing')).toEqual([['post the lease', 'open', 'Tue 16:00']]);
  });

  it('still reaches a connected calendar', async () => {
    const reply = await user('connected').says("what's on my calendar tomorrow?");
    expect(reply).toContain('Design review');
  });

  it('reminds on time, but not someone who opted out', async () => {
    await user('busy').waitsUntil('14:59', { jump: true });
    await user('busy').waitsUntil('15:00');
    expect((await textsSince('busy')).filter(({ kind }) => kind === 'reminder')).toMatchObject([
      { at: '2027-01-12T23:00:00.000Z', body: expect.stringContaining('call the dentist') },
    ]);
    expect(await textsSince('optedOut')).toEqual([]);
  });
}
