import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';

const SAVED = fileURLToPath(new URL('saved', import.meta.url));

/**
 * Makes a loaded dump into the database of an install that stopped an hour ago, however old the
 * dump is. Left alone, its sign-ins and jobs would expire, and it would count as a restored backup.
 */
const STOPPED_AN_HOUR_AGO = `
  RESET ALL;
  CREATE TEMPORARY TABLE dump AS SELECT now() - interval '1 hour' - beat_at AS age FROM heartbeat;
  UPDATE sign_ins SET expires_at = expires_at + age FROM dump;
  UPDATE pgboss.job SET start_after = start_after + age, keep_until = keep_until + age FROM dump;
  UPDATE heartbeat SET beat_at = beat_at + age, written_by = pg_current_xact_id()::xid FROM dump;
  DROP TABLE dump`;

/** What `npm run save-release` kept of one version. */
export class Release {
  static all() {
    return readdirSync(SAVED).map((version) => new Release(version));
  }

  constructor(readonly version: string) {}

  path(name = '') {
    return join(SAVED, this.version, name);
  }

  read(name: string) {
    return JSON.parse(readFileSync(this.path(name), 'utf8'));
  }

  /** Into an empty database, and a sandbox's `DATA_DIR`. */
  async restore(databaseUrl: string, folder: string) {
    cpSync(this.path('data-dir'), folder, { recursive: true });
    const client = new pg.Client(databaseUrl);
    await client.connect();
    try {
      await client.query(readFileSync(this.path('database.sql'), 'utf8'));
      await client.query(STOPPED_AN_HOUR_AGO);
    } finally {
      await client.end();
    }
  }
}
