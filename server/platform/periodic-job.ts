import { Logger } from '@nestjs/common';
import { unlessErased } from './erased-profile.js';
import { describeError } from './logging.js';

/** Periodic work that never overlaps itself and that a shutdown can wait for. */
export class PeriodicJob {
  private current: Promise<void> | null = null;
  private stopped = false;

  constructor(
    private readonly name: string,
    private readonly work: () => Promise<void>,
  ) {}

  get isStopped(): boolean {
    return this.stopped;
  }

  /** Starts a run, or joins the one in progress. A failure is logged, and the next run retries. */
  async run(): Promise<void> {
    if (this.stopped) return;
    this.current ??= this.work()
      .catch(unlessErased)
      .catch((error: unknown) => {
        new Logger(this.name).error({ error: describeError(error) }, `${this.name} failed`);
      })
      .finally(() => {
        this.current = null;
      });
    await this.current;
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.current;
  }
}
