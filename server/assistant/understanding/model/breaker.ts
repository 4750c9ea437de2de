import { after, SECOND } from '../../../platform/local-time.js';

const FAILURES_TO_OPEN = 5;
const USUAL_REST = 30 * SECOND;

/** Stops calling a model that keeps failing, so that users get the rules' answer without the wait. */
export class Breaker {
  private failures = 0;
  private openUntil: Date | null = null;

  isOpen(now: Date): boolean {
    return this.openUntil !== null && this.openUntil > now;
  }

  open(now: Date, rest: number): void {
    this.openUntil = after(now, rest);
  }

  /** After a rest, one more failure is enough to start another. */
  noteFailure(now: Date): void {
    if (++this.failures >= FAILURES_TO_OPEN && !this.isOpen(now)) this.open(now, USUAL_REST);
  }

  noteSuccess(): void {
    this.failures = 0;
    this.openUntil = null;
  }
}
