import { Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { realNow } from '../clock.js';
import { Database } from '../database/database.js';
import { after, MINUTE, SECOND } from '../local-time.js';
import { describeError } from '../logging.js';
import { PeriodicJob } from '../periodic-job.js';
import { InjectSettings, type Settings } from '../settings.js';
import { JournalFolder, type Entry } from './journal-folder.js';

export type MissingEntry = Entry & { profileId: string };

const WRITING = 'Writing the journal to JOURNAL_DIR';
const COLUMNS = 'user_hash AS "userHash", kind, at, details';
/** Allows for slow commits, and for clocks that differ. */
const COPY_OVERLAP = MINUTE;

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/**
 * What must outlive the database. An entry commits with its change and is then copied to a folder,
 * so one that is in the folder alone is what a restore has lost. It names a user only by a hash.
 */
@Injectable()
export class Journal implements OnModuleDestroy {
  private readonly log = new Logger(Journal.name);
  private readonly job = new PeriodicJob(WRITING, () => this.copyNew());
  private readonly folder: JournalFolder;
  private copiedUpTo = new Date(0);

  constructor(
    private readonly database: Database,
    @InjectSettings() settings: Settings,
  ) {
    this.folder = new JournalFolder(settings.JOURNAL_DIR);
  }

  /** Makes up for a crash or a full disk, and for processes that have another folder. */
  @Interval(10 * SECOND)
  keepCopying(): Promise<void> {
    return this.job.run();
  }

  onModuleDestroy(): Promise<void> {
    return this.job.stop();
  }

  /** Replaces the user's last entry of that kind. A folder that fails never fails the change. */
  async record(profileId: string, kind: Entry['kind'], details: object = {}): Promise<void> {
    const { rows } = await this.database.query<Entry>(
      `INSERT INTO journal VALUES ($1, $2, $3, $4) ON CONFLICT (user_hash, kind)
       DO UPDATE SET at = greatest($3, journal.at + '1 ms'), details = $4 RETURNING ${COLUMNS}`,
      [hashOf(profileId), kind, realNow(), details],
    );
    this.database.afterCommit(() => {
      try {
        for (const entry of rows) this.folder.write(entry);
      } catch (error) {
        this.log.error({ error: describeError(error) }, `${WRITING} failed`);
      }
    });
  }

  lastAt(profileId: string, kind: Entry['kind']): Promise<Date | null> {
    return this.database.value('SELECT at FROM journal WHERE user_hash = $1 AND kind = $2', [
      hashOf(profileId),
      kind,
    ]);
  }

  /** About this database's users, with erasures last. */
  async missing(): Promise<MissingEntry[]> {
    const entries = this.folder.readAll();
    if (entries.length === 0) return [];
    const { rows } = await this.database.query<MissingEntry>(
      `SELECT entry.*, profiles.id AS "profileId"
       FROM json_to_recordset($1) AS entry ("userHash" text, kind text, at timestamptz, details jsonb)
       JOIN profiles ON encode(sha256(convert_to(profiles.id::text, 'UTF8')), 'hex') = "userHash"
       LEFT JOIN journal ON user_hash = "userHash" AND journal.kind = entry.kind
       WHERE journal.at IS NULL OR journal.at < entry.at
       ORDER BY entry.kind = 'erasure'`,
      [JSON.stringify(entries)],
    );
    return rows;
  }

  /** Stores a missing entry. False if another process has, or a newer one has come since. */
  async takeBack({ userHash, kind, at, details }: Entry): Promise<boolean> {
    const { rowCount } = await this.database.query(
      `INSERT INTO journal VALUES ($1, $2, $3, $4) ON CONFLICT (user_hash, kind)
       DO UPDATE SET at = $3, details = $4 WHERE journal.at < $3`,
      [userHash, kind, at, details],
    );
    return rowCount === 1;
  }

  private async copyNew(): Promise<void> {
    const began = realNow();
    const { rows } = await this.database.query<Entry>(
      `SELECT ${COLUMNS} FROM journal WHERE at >= $1`,
      [this.copiedUpTo],
    );
    for (const entry of rows) {
      if (this.job.isStopped) return;
      this.folder.write(entry);
      await nextTurn();
    }
    this.copiedUpTo = after(began, -COPY_OVERLAP);
  }
}
