import { Clock, realNow } from '../server/platform/clock.js';
import { after, elapsed } from '../server/platform/local-time.js';
import { Journal } from './journal.js';

interface Setting {
  /** Product time when it was set. */
  at: string;
  /** Real time when it was set running, or null while it is stopped. */
  runningSince: string | null;
}

/** A clock that can be stopped and moved forward, and that keeps its place across restarts. */
export class SandboxClock extends Clock {
  private setting: Setting | null = null;
  private readonly journal: Journal<Setting>;

  /** With `stopAt`, it starts stopped there, unless an earlier run had already passed that. */
  constructor(folder: string | null, stopAt: Date | null) {
    super();
    this.journal = new Journal<Setting>(folder, 'clock', (setting) => (this.setting = setting));
    if (!stopAt) this.run();
    else this.stopAt(this.setting && this.now() > stopAt ? this.now() : stopAt);
  }

  get isStopped(): boolean {
    return this.setting?.runningSince === null;
  }

  now(): Date {
    if (!this.setting) return realNow();
    const { at, runningSince } = this.setting;
    return after(new Date(at), runningSince ? elapsed(new Date(runningSince), realNow()) : 0);
  }

  stopAt(at: Date): void {
    this.journal.append({ at: at.toISOString(), runningSince: null });
  }

  run(): void {
    this.journal.append({ at: this.now().toISOString(), runningSince: realNow().toISOString() });
  }
}
