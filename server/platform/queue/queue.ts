import {
  Injectable,
  Logger,
  type BeforeApplicationShutdown,
  type OnModuleInit,
} from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { setTimeout as sleep } from 'node:timers/promises';
import { PgBoss } from 'pg-boss';
import { Batches } from '../database/batches.js';
import { Database } from '../database/database.js';
import { isOutage } from '../database/outage.js';
import { Heartbeat } from '../heartbeat.js';
import { SECOND } from '../local-time.js';
import { describeError } from '../logging.js';
import { InjectSettings, type Settings } from '../settings.js';
import { JobNotifier } from './job-notifier.js';
import type { JobType } from './job.js';
import { Worker } from './worker.js';

const JOB_TIME_LIMIT_SECONDS = 300;

/** Work for now, and retries. Future times live in our own tables. */
@Injectable()
export class Queue implements OnModuleInit, BeforeApplicationShutdown {
  private readonly boss: PgBoss;
  private readonly notifier: JobNotifier;
  private readonly workers = new Map<string, Pick<Worker<object>, keyof Worker<object>>>();
  private isStopping = false;

  constructor(
    private readonly batches: Batches,
    private readonly database: Database,
    private readonly heartbeat: Heartbeat,
    @InjectSettings() private readonly settings: Settings,
  ) {
    this.notifier = new JobNotifier(database, (name) => this.workers.get(name)?.nudge());
    // Sharing our connections puts a job in the same transaction as the write that calls for it.
    this.boss = new PgBoss({
      db: { executeSql: (sql, values) => database.query(sql, values) },
      schedule: false,
    });
    const log = new Logger(Queue.name);
    this.boss.on('error', (error) => log.error({ error: describeError(error) }, 'Queue error'));
  }

  async onModuleInit(): Promise<void> {
    // Before any job can run, so that none does in a restored database.
    if (this.settings.ROLE !== 'web') await this.heartbeat.beat();
    await this.boss.start();
    if (this.settings.ROLE === 'worker') await this.notifier.listen();
  }

  async work<Payload extends object>(
    type: JobType<Payload>,
    handle: (payload: Payload) => Promise<void>,
  ): Promise<void> {
    await this.boss.createQueue(type.name, {
      retryLimit: type.retries,
      retryDelay: 1,
      retryBackoff: true,
      expireInSeconds: JOB_TIME_LIMIT_SECONDS,
    });
    // Fills pg-boss's cache now, so that no enqueue has to inside its transaction.
    await this.boss.getQueue(type.name);
    if (this.settings.ROLE === 'web') return;
    this.workers.set(type.name, new Worker(this.boss, this.batches, this.heartbeat, type, handle));
  }

  async enqueue<Payload extends object>(
    type: JobType<Payload>,
    payload: Payload,
    startAfter?: Date,
  ): Promise<void> {
    await this.batches.add(
      `enqueue ${type.name}`,
      { data: payload, ...(startAfter && { startAfter }) },
      {
        run: async (jobs) => {
          await this.boss.insert(type.name, jobs);
          if (jobs.some((job) => !job.startAfter)) await this.wake(type.name);
          return [];
        },
      },
    );
  }

  /**
   * For a step in a job that cannot start over: tries it until the database works again, or until a
   * shutdown. After each outage, `mayRepeat` says whether the step is known to have done nothing.
   */
  async outlastOutage<Result>(
    step: () => Promise<Result>,
    mayRepeat = (): Promise<boolean> => Promise.resolve(true),
  ): Promise<Result> {
    for (;;) {
      try {
        return await step();
      } catch (error) {
        const canWait = isOutage(error) && !this.isStopping && !this.database.currentTransaction;
        if (!canWait || !(await mayRepeat())) throw error;
        await sleep(SECOND / 2);
      }
    }
  }

  /** Gives a job that has failed one more try. */
  async retry({ name, id }: { name: string; id: string }): Promise<void> {
    await this.boss.retry(name, id);
    await this.wake(name);
  }

  async dropWaiting({ name }: JobType<object>): Promise<void> {
    await this.boss.deleteQueuedJobs(name);
  }

  /** Finds retries, and jobs that other processes enqueued. */
  @Interval(SECOND)
  poll(): void {
    for (const worker of this.workers.values()) worker.nudge();
    if (this.settings.ROLE === 'worker') void this.notifier.listen();
  }

  get isIdle(): boolean {
    return [...this.workers.values()].every((worker) => worker.isIdle);
  }

  /** Resolves when this process has nothing left to run, jobs enqueued by jobs included. */
  async idle(): Promise<void> {
    while (!this.isIdle) await Promise.all([...this.workers.values()].map((each) => each.idle()));
  }

  /** Takes no more jobs, and finishes those that it has. Jobs can still be enqueued. */
  async stopWorking(): Promise<void> {
    this.isStopping = true;
    await Promise.all([...this.workers.values()].map((worker) => worker.stop()));
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.stopWorking();
    await this.notifier.stop();
    await this.boss.stop({ close: false });
  }

  private async wake(name: string): Promise<void> {
    if (this.settings.ROLE === 'web') await this.notifier.notify(name);
    else this.database.afterCommit(() => this.workers.get(name)?.nudge());
  }
}
