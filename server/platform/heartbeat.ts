import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { PeriodicJob } from './periodic-job.js';
import { realNow } from './clock.js';
import { Database } from './database/database.js';
import { after, MINUTE, SECOND } from './local-time.js';

/** Longer than a deploy or a failover takes. */
const LONGEST_SILENCE = 5 * MINUTE;
/** A row that was loaded from a dump belongs to another transaction than the one that it names. */
const IS_COPY = 'NOT (heartbeat.xmin = heartbeat.written_by)';
/** A snapshot, however fresh, is opened by another run of PostgreSQL, or as another database. */
const THIS_SERVER = `(SELECT extract(epoch FROM pg_postmaster_start_time()) || '/' || oid
  FROM pg_database WHERE datname = current_database())`;
/** A process that lives through a restart of PostgreSQL can tell by its own last beat, which is $2. */
const MAY_BE_SNAPSHOT = `coalesce(heartbeat.beat_at < $2, heartbeat.server IS DISTINCT FROM ${THIS_SERVER})`;
const IN_DOUBT = `(${IS_COPY} OR heartbeat.beat_at < $1 OR ${MAY_BE_SNAPSHOT})`;

export interface Doubt {
  /** The last moment at which the database is known to have been the live one. */
  since: Date;
  /** It came from a dump. If not, it is a snapshot, or only a restart or a long silence. */
  isCopy: boolean;
}

/**
 * Notices a database that may be behind what has happened, as a restored backup is. Workers stand
 * still from then until `resume`.
 */
@Injectable()
export class Heartbeat implements OnModuleDestroy {
  private readonly job = new PeriodicJob('The heartbeat', () => this.beat());
  private isInDoubt = false;
  private ownLastBeat: Date | null = null;

  constructor(private readonly database: Database) {}

  get isHolding(): boolean {
    return this.isInDoubt;
  }

  @Interval(5 * SECOND)
  keepBeating(): Promise<void> {
    return this.job.run();
  }

  onModuleDestroy(): Promise<void> {
    return this.job.stop();
  }

  /** Leaves a row that is in doubt as it is, so that the doubt outlasts a restart. */
  async beat(): Promise<void> {
    this.isInDoubt = !(await this.write(`NOT ${IN_DOUBT}`));
  }

  async doubt(): Promise<Doubt | null> {
    const { rows } = await this.database.query<Doubt>(
      `SELECT beat_at AS since, ${IS_COPY} AS "isCopy" FROM heartbeat WHERE ${IN_DOUBT}`,
      [after(realNow(), -LONGEST_SILENCE), this.ownLastBeat],
    );
    return rows[0] ?? null;
  }

  lastBeatAt(): Promise<Date | null> {
    return this.database.value('SELECT beat_at FROM heartbeat');
  }

  async resume(): Promise<void> {
    await this.write(IN_DOUBT);
    this.isInDoubt = false;
  }

  private async write(condition: string): Promise<boolean> {
    const now = realNow();
    const { rowCount } = await this.database.query(
      `INSERT INTO heartbeat (beat_at, written_by, server)
       VALUES ($3, pg_current_xact_id()::xid, ${THIS_SERVER})
       ON CONFLICT (id) DO UPDATE SET beat_at = greatest(heartbeat.beat_at, $3),
         written_by = excluded.written_by, server = excluded.server
       WHERE ${condition}`,
      [after(now, -LONGEST_SILENCE), this.ownLastBeat, now],
    );
    if (rowCount === 1) this.ownLastBeat = now;
    return rowCount === 1;
  }
}
