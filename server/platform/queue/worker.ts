import { Logger } from '@nestjs/common';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Job, PgBoss } from 'pg-boss';
import type { Batches } from '../database/batches.js';
import { unlessErased } from '../erased-profile.js';
import type { Heartbeat } from '../heartbeat.js';
import { describeError } from '../logging.js';
import type { JobType } from './job.js';

/**
 * Runs one kind of job in a sliding window. pg-boss's own workers wait for a whole batch, so one
 * slow Twilio call would hold up everyone else's texts.
 */
export class Worker<Payload extends object> {
  private readonly log = new Logger(Worker.name);
  private readonly running = new Set<Promise<void>>();
  private fetching: Promise<void> | null = null;
  private mayHaveJobs = false;
  private hasBacklog = false;
  private stopped = false;

  constructor(
    private readonly boss: PgBoss,
    private readonly batches: Batches,
    private readonly heartbeat: Heartbeat,
    private readonly type: JobType<Payload>,
    private readonly handle: (payload: Payload) => Promise<void>,
  ) {}

  get isIdle(): boolean {
    return !this.fetching && this.running.size === 0;
  }

  nudge(): void {
    this.mayHaveJobs = true;
    this.fill(1);
  }

  async idle(): Promise<void> {
    while (!this.isIdle) await Promise.all([this.fetching, ...this.running]);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.idle();
  }

  /** With a backlog, it waits for room for a good batch. The next nudge fills whatever is free. */
  private fill(leastRoom = this.hasBacklog ? this.type.concurrency / 2 : 1): void {
    const isFull = this.type.concurrency - this.running.size < leastRoom;
    if (this.stopped || this.fetching || !this.mayHaveJobs || isFull) return;
    if (this.heartbeat.isHolding) return;
    this.fetching = this.fetch()
      .catch((error: unknown) => this.report(error))
      .finally(() => {
        this.fetching = null;
        this.fill();
      });
  }

  private async fetch(): Promise<void> {
    // Jobs end in batches, so this waits for the rest of the batch to make room too.
    await nextTurn();
    this.mayHaveJobs = false;
    const batchSize = this.type.concurrency - this.running.size;
    const jobs = await this.boss.fetch<Payload>(this.type.name, { batchSize });
    this.hasBacklog = jobs.length === batchSize;
    this.mayHaveJobs ||= this.hasBacklog;
    for (const job of jobs) {
      const run = this.run(job)
        .catch((error: unknown) => this.report(error))
        .finally(() => {
          this.running.delete(run);
          this.fill();
        });
      this.running.add(run);
    }
  }

  private async run(job: Job<Payload>): Promise<void> {
    try {
      await this.handle(job.data).catch(unlessErased);
    } catch (error) {
      await this.boss.fail(job.name, job.id, describeError(error));
      throw error;
    }
    await this.batches.add(`finish ${job.name}`, job.id, {
      run: (ids) => this.boss.deleteJob(job.name, ids).then(() => []),
    });
  }

  private report(error: unknown): void {
    this.log.error({ job: this.type.name, error: describeError(error) }, 'A job failed');
  }
}
