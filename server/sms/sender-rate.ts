import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { realNow } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { InjectSettings, type Settings } from '../platform/settings.js';
import { admit, type Ask, type RateWindow } from './rate-window.js';

const ASK_EVERY_MS = 25;

interface Waiter {
  resolve: () => void;
  reject: (error: unknown) => void;
}

/** Keeps the sends of all processes together under the carrier's limit. */
@Injectable()
export class SenderRate {
  private readonly waiting = new Map<Ask, Waiter>();
  private ended = new Map<string, number>();
  private isAsking = false;

  constructor(
    private readonly database: Database,
    @InjectSettings() private readonly settings: Settings,
  ) {}

  get isLimited(): boolean {
    return this.settings.SMS_SEGMENTS_PER_SECOND !== undefined;
  }

  /** How many bulk texts to take on at once. More than a second's worth would only wait. */
  mostWaiting(atFullSpeed: number): number {
    return Math.min(atFullSpeed, Math.ceil(this.settings.SMS_SEGMENTS_PER_SECOND ?? Infinity) + 1);
  }

  /** Runs `send` once there is room for it. */
  async withRoom<Result>(text: Omit<Ask, 'id'>, send: () => Promise<Result>): Promise<Result> {
    const rate = this.settings.SMS_SEGMENTS_PER_SECOND;
    if (rate === undefined) return send();
    const ask = { ...text, id: randomUUID() };
    await new Promise<void>((resolve, reject) => {
      this.waiting.set(ask, { resolve, reject });
      void this.keepAsking(rate);
    });
    try {
      return await send();
    } finally {
      this.ended.set(ask.id, realNow().getTime());
      void this.keepAsking(rate);
    }
  }

  /** One transaction at a time speaks for every text in this process. */
  private async keepAsking(rate: number): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    while (this.waiting.size + this.ended.size > 0) {
      try {
        const admitted = await this.database.transaction(() => this.ask(rate));
        for (const [ask, { resolve }] of this.waiting) {
          if (admitted.has(ask.id) && this.waiting.delete(ask)) resolve();
        }
      } catch (error) {
        for (const { reject } of this.waiting.values()) reject(error);
        this.waiting.clear();
      }
      await sleep(ASK_EVERY_MS);
    }
    this.isAsking = false;
  }

  private async ask(rate: number): Promise<Set<string>> {
    const requests = { waiting: [...this.waiting.keys()], ended: this.ended };
    this.ended = new Map();
    const before = await this.database.value<RateWindow>(
      'SELECT state FROM sender_window FOR UPDATE',
    );
    if (!before) throw new Error('The table sender_window has lost its row.');
    const window = admit(before, requests, rate, realNow().getTime());
    if (!isDeepStrictEqual(window, before)) {
      await this.database.query('UPDATE sender_window SET state = $1', [JSON.stringify(window)]);
    }
    return new Set(window.holds.map(({ id }) => id));
  }
}
