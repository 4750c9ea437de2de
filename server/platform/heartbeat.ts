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
const IN_DOUBT = `(${IS_COPY} OR heartbeat.beat_at < $1)`;

export interface Doubt {
  /** The last moment at which the database is known to have been the live one. */
  since: Date;
  /** It came from a dump. If not, it is a snapshot, or nothing has run for a while. */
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
      [after(realNow(), -LONGEST_SILENCE)],
    );
    return rows[0] ?? null;
  }

  async resume(): Promise<void> {
    await this.write(IN_DOUBT);
    this.isInDoubt = false;
  }

  private async write(condition: string): Promise<boolean> {
    const now = realNow();
    const { rowCount } = await this.database.query(
      `INSERT INTO heartbeat (beat_at, written_by) VALUES ($2, pg_current_xact_id()::xid)
       ON CONFLICT (id) DO UPDATE SET beat_at = excluded.beat_at, written_by = excluded.written_by
       WHERE ${condition}`,
      [after(now, -LONGEST_SILENCE), now],
    );
    return rowCount === 1;
  }
}
