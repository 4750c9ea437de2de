import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startEmbeddedDatabase } from '../../sandbox/embedded-database.js';
import type { TestSandbox } from '../support/sandbox.js';
import { Release } from './release.js';
import { itCarriesOn, startOn, temporaryFolder } from './upgrade.js';

describe.each(Release.all())("a sandbox's DATA_DIR written by $version", (release) => {
  const DATA_DIR = temporaryFolder();
  let sandbox: TestSandbox;

  beforeAll(async () => {
    const embedded = await startEmbeddedDatabase(join(DATA_DIR, 'database'));
    await release.restore(embedded.url, DATA_DIR).finally(() => embedded.stop());
    sandbox = await startOn({ DATA_DIR });
  });
  afterAll(() => sandbox.stop());

  // The database's own files are too large to keep. PostgreSQL opens any of the same major version.
  it('has its database in the same place and format', () => {
    const version = readFileSync(join(DATA_DIR, 'database/postgres/PG_VERSION'), 'utf8').trim();
    expect(version).toBe(release.read('interface.json').embeddedPostgres);
  });

  itCarriesOn(release, () => sandbox);
});
