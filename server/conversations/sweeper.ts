import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { PeriodicJob } from '../platform/periodic-job.js';
import { realNow } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { SECOND } from '../platform/local-time.js';
import { Queue } from '../platform/queue/queue.js';
import { together } from '../platform/together.js';
import { laneFor, LOOK_AGAIN, TAKE_TURN } from './jobs.js';
import type { Message } from './message.entity.js';

type Unfinished = Pick<Message, 'profileId' | 'purpose' | 'status'> & {
  /** Changes whenever the message gets anywhere. */
  progress: string;
};

/** A worker has 256 users in hand at most, and they are those who have waited longest. */
const MOST_PER_SWEEP = 2000;
const UNFINISHED = `status IN ('received', 'queued', 'sending', 'unknown')
  AND (status <> 'unknown' OR retry_at IS NOT NULL)`;
const SWEEPS_A_MINUTE = 12;

/**
 * A check-in in a long queue is not stranded, so it gets another job ever more rarely. Anything else
 * gets one each minute, or after a long fault it would wait as long again.
 */
function isTimeToAct({ purpose }: Unfinished, sightings: number): boolean {
  if (purpose !== 'nudge' && sightings % SWEEPS_A_MINUTE === 0) return true;
  return sightings > 1 && Number.isInteger(Math.log2(sightings));
}

function jobFor({ status, purpose }: Unfinished): typeof TAKE_TURN {
  if (status === 'unknown') return LOOK_AGAIN;
  return purpose ? laneFor(purpose) : TAKE_TURN;
}

/** The safety net under the queue: it picks up the texts of a worker that has died. */
@Injectable()
export class Sweeper implements OnModuleDestroy {
  private readonly job = new PeriodicJob('The sweep for stranded work', () => this.findStranded());
  private sightings = new Map<string, number>();

  constructor(
    private readonly database: Database,
    private readonly queue: Queue,
  ) {}

  @Interval(5 * SECOND)
  sweepStranded(): Promise<void> {
    return this.job.run();
  }

  onModuleDestroy(): Promise<void> {
    return this.job.stop();
  }

  /** A message that has not moved on two sweeps running has probably lost its worker. */
  private async findStranded(): Promise<void> {
    const { rows } = await this.database.query<Unfinished>(
      `SELECT "profileId", purpose, status, concat(id, status, attempts, retry_at) AS progress
       FROM (
         SELECT DISTINCT ON (profile_id, is_from_user, status = 'unknown')
           profile_id AS "profileId", purpose, id, status, attempts, retry_at, seq
         FROM messages WHERE ${UNFINISHED}
         ORDER BY profile_id, is_from_user, status = 'unknown', seq
       ) AS first_in_line
       WHERE retry_at IS NULL OR retry_at <= $1
       ORDER BY purpose IS NOT DISTINCT FROM 'nudge', seq LIMIT $2`,
      [realNow(), MOST_PER_SWEEP],
    );
    const sightings = new Map(
      rows.map(({ progress }) => [progress, (this.sightings.get(progress) ?? 0) + 1]),
    );
    await together(
      rows
        .filter((row) => isTimeToAct(row, sightings.get(row.progress) ?? 0))
        .map((row) => this.queue.enqueue(jobFor(row), { profileId: row.profileId })),
    );
    // Not before, so that a sweep which could not enqueue does not count.
    this.sightings = sightings;
  }
}
