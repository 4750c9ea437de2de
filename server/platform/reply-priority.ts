import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';

/** Long enough to bridge the gap between one stage of a reply and the next. */
const LINGER_MS = 20;
/** A wave slows down for replies, and never stops. */
const LONGEST_WAIT_MS = 150;
const LOOK_AGAIN_MS = 5;
const TOO_FEW_TO_DELAY = 8;

/**
 * A reply makes some thirty trips to the database, and after each it would queue behind a batch of
 * check-ins for this process's one thread. So bulk work stands aside while a reply is under way.
 */
@Injectable()
export class ReplyPriority {
  private urgent = 0;
  private clearAt = 0;

  /** Runs a batch of users' work: a reply's at once, and a large bulk one after giving way. */
  async run<Result>(
    { isBulk, size }: { isBulk: boolean; size: number },
    work: () => Promise<Result>,
  ): Promise<Result> {
    if (isBulk) {
      if (size > TOO_FEW_TO_DELAY) await this.giveWay();
      return work();
    }
    this.urgent += 1;
    try {
      return await work();
    } finally {
      this.urgent -= 1;
      this.clearAt = performance.now() + LINGER_MS;
    }
  }

  async giveWay(): Promise<void> {
    const deadline = performance.now() + LONGEST_WAIT_MS;
    const isBusy = (): boolean => this.urgent > 0 || performance.now() < this.clearAt;
    while (isBusy() && performance.now() < deadline) await sleep(LOOK_AGAIN_MS);
  }
}
