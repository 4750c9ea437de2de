import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';

interface Backlog {
  name: string;
  waiting: number;
  /** How long the oldest has been ready to run. */
  delaySeconds: number;
}

interface FailedJob {
  id: string;
  name: string;
  /** The only part of a payload that is reported, since a stranger's holds their number. */
  profileId: string | null;
  error: string;
  attempts: number;
  failedAt: Date;
}

const FAILED_JOBS = `
  SELECT id, name, data->>'profileId' AS "profileId", retry_count + 1 AS attempts,
    completed_on AS "failedAt",
    concat_ws(': ', output->>'name', output->>'message', output->'value'->>'message') AS error
  FROM pgboss.job WHERE state = 'failed' AND completed_on IS NOT NULL`;

/** Reads pg-boss's table, because its API has no paged list by state and no age of a backlog. */
@Injectable()
export class QueueReport {
  constructor(private readonly database: Database) {}

  /** The kinds of job that have any waiting, the slowest first. */
  async backlog(): Promise<Backlog[]> {
    const { rows } = await this.database.query<Backlog>(
      `SELECT name, count(*)::int4 AS waiting,
         extract(epoch FROM now() - min(start_after))::float8 AS "delaySeconds"
       FROM pgboss.job WHERE state < 'active' AND start_after <= now()
       GROUP BY name ORDER BY 3 DESC`,
    );
    return rows;
  }

  /** Jobs that have used up their retries, newest first. */
  async failed(offset: number, limit: number): Promise<FailedJob[]> {
    const sql = `${FAILED_JOBS} ORDER BY completed_on DESC, id OFFSET $1 LIMIT $2`;
    return (await this.database.query<FailedJob>(sql, [offset, limit])).rows;
  }

  countFailed(): Promise<number> {
    return this.database.count(`(${FAILED_JOBS}) AS failed`);
  }

  /** Locked, so that of two transactions that want the same job, only one finds it. */
  async lockFailed(id: string): Promise<FailedJob | null> {
    const sql = `${FAILED_JOBS} AND id = $1 FOR UPDATE`;
    return (await this.database.query<FailedJob>(sql, [id])).rows[0] ?? null;
  }
}
