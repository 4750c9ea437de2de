import { createTestDatabase } from '../support/postgres.js';
import type { TestSandbox } from '../support/sandbox.js';
import { readingsOf } from './readings.js';
import { Release } from './release.js';
import { itCarriesOn, savedUser, startOn, temporaryFolder } from './upgrade.js';

const JOBS = [
  'answer-stranger',
  'push-tasks',
  'refresh-plan',
  'rewrite',
  'send-bulk',
  'send-urgent',
  'sync-tool',
  'take-turn',
];

describe.each(Release.all())('a database written by $version', (release) => {
  const { people } = release.read('people.json');
  const DATA_DIR = temporaryFolder();
  let database;
  let sandbox: TestSandbox;

  beforeAll(async () => {
    database = await createTestDatabase();
    await release.restore(database.url, DATA_DIR);
  });
  afterAll(() => database.drop());

  describe('before any worker has run', () => {
    beforeAll(async () => {
      sandbox = await startOn({ DATA_DIR, DATABASE_URL: database.url, ROLE: 'web' });
    });
    afterAll(() => sandbox.stop());

    it.each(Object.keys(people))('reads back as it was for the user "%s"', async (role) => {
      const readings = await readingsOf(savedUser(sandbox, people[role]));
      expect(readings).toMatchObject(people[role].readings);
    });

    it('has the sign-up goal as a goal, which is still listed among the tasks', async () => {
      const user = savedUser(sandbox, people.busy);
      const goal = { title: 'File the taxes', kind: 'goal', dueOn: '2027-01-18' };
      expect((await user.tasks()).filter(({ kind }) => kind !== 'task')).toMatchObject([goal]);
      expect((await user.api('GET', '/api/today')).body.goals).toMatchObject([
        { ...goal, daysLeft: 6 },
      ]);
    });

    it('holds the jobs that were waiting', async () => {
      const jobs = await sandbox.sql(
        "SELECT DISTINCT name FROM pgboss.job WHERE state = 'created'",
      );
      expect(jobs.map(({ name }) => name)).toEqual(expect.arrayContaining(JOBS));
    });
  });

  describe('with workers', () => {
    beforeAll(async () => {
      sandbox = await startOn({ DATA_DIR, DATABASE_URL: database.url });
    });
    afterAll(() => sandbox.stop());

    itCarriesOn(release, () => sandbox);
  });
});
