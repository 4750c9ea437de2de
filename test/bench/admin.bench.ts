import type { TestUser } from '../support/sandbox-client.js';
import { startSandbox, type TestSandbox } from '../support/sandbox.js';
import { populate } from './population.js';
import { describeMachine, repeatedly, report, timed } from './timing.js';

const SIZE = { users: 100_000, days: 4 };
const RUNS = 15;
const MARK_MS = 300;
const PATIENCE_MS = 900_000;

let sandbox: TestSandbox;
let operator: TestUser;

async function ask(method: string, path: string, body?: object) {
  const answer = await operator.api(method, `/api/admin/${path}`, body);
  expect(answer.status).toBe(200);
  return answer.body;
}

const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

beforeAll(async () => {
  // Late in a UTC day, so that today is nearly a whole day to count.
  sandbox = await startSandbox({ SANDBOX_CLOCK: '2027-01-11T20:00:00Z' });
  operator = await sandbox.newUser({ admin: true });
  await populate(sandbox, SIZE);
  // The background count may have run on half of the rows.
  await ask('POST', 'overview/recount');
  await sandbox.sql('DELETE FROM daily_figures');
  await ask('POST', 'overview/recount');
  for (const table of ['profiles', 'messages', 'tasks', 'daily_usage']) {
    report(`${table}: ${(await sandbox.sql(`SELECT count(*) FROM ${table}`))[0].count} rows`);
  }
  report(await describeMachine(sandbox));
}, PATIENCE_MS);

afterAll(async () => {
  report(await describeMachine(sandbox));
  await sandbox.stop();
});

it.each([
  ['list', 'profiles'],
  ['list, by last active', 'profiles?sort=lastActiveAt'],
  ['list, by name, halfway down', 'profiles?sort=name&order=asc&offset=50000'],
  ['list, filtered', 'profiles?standing=paused&plan=active&mode=coach'],
  ['search, a name', 'profiles?q=jose garcia'],
  ['search, an address', 'profiles?q=777@example.com'],
  ['search, a phone number', 'profiles?q=(415) 105-43'],
  ['search, one letter', 'profiles?q=a'],
  ['overview, 30 days', 'overview'],
  ['overview, 90 days', 'overview?days=90'],
])('%s', async (name, path) => {
  const { median, slowest } = await repeatedly(RUNS, async () => {
    const { total, users } = await ask('GET', path);
    expect(total ?? users).toBeGreaterThan(0);
  });
  report(`${name}: median ${median.toFixed(0)} ms, slowest of ${RUNS} ${slowest.toFixed(0)} ms`);
  expect(median).toBeLessThan(MARK_MS);
});

it('counts today', async () => {
  const { ms } = await timed(() => ask('POST', 'overview/recount'));
  const [today] = (await ask('GET', 'overview?days=1')).days;
  report(`counting today (${today.prompts} unprompted texts): ${seconds(ms)}`);
  expect(today.activeUsers).toBeGreaterThan(SIZE.users / 4);
});

it('exports everyone', async () => {
  const { result, ms } = await timed(() => ask('GET', 'profiles.csv'));
  report(`export: ${seconds(ms)}`);
  expect(result.split('\r\n').length).toBeGreaterThan(SIZE.users);
});

it(
  'previews the trigger for everyone',
  async () => {
    const { result, ms } = await timed(async () => {
      let run = await ask('POST', 'trigger', { dryRun: true });
      while (!run.finished) {
        await new Promise((resolve) => setTimeout(resolve, 500));
        run = await ask('GET', `trigger/${run.id}`);
      }
      return run;
    });
    report(`preview of the trigger (${result.triggered} would be texted): ${seconds(ms)}`);
    expect(result.processed).toBeGreaterThan(SIZE.users);
  },
  PATIENCE_MS,
);
