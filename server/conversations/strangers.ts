import { Injectable } from '@nestjs/common';
import { Clock } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { after, DAY } from '../platform/local-time.js';
import { Queue } from '../platform/queue/queue.js';
import { InjectSettings, type Settings } from '../platform/settings.js';
import { isServed } from '../sms/countries.js';
import { isCrisis } from '../language/guard/crisis.js';
import { ANSWER_STRANGER } from './jobs.js';
import { keywordOf } from '../language/guard/keywords.js';
import { isOptOut } from '../language/guard/opt-out.js';
import { isReaction } from '../language/guard/reaction.js';

/** Numbers with no account. Their words are not kept, and each kind of answer goes once a day. */
@Injectable()
export class Strangers {
  constructor(
    private readonly database: Database,
    private readonly queue: Queue,
    private readonly clock: Clock,
    @InjectSettings() private readonly settings: Settings,
  ) {}

  async hear(phone: string, body: string): Promise<void> {
    if (!isServed(phone, this.settings) || isReaction(body)) return;
    const now = this.clock.now();
    await this.database.query('INSERT INTO strangers (phone) VALUES ($1) ON CONFLICT DO NOTHING', [
      phone,
    ]);
    if (isOptOut(body)) await this.setOptOut(phone, now);
    else if (keywordOf(body) === 'start') await this.setOptOut(phone, null);

    const inCrisis = isCrisis(body);
    const answeredAt = inCrisis ? 'referred_at' : 'invited_at';
    const { rowCount } = await this.database.query(
      `UPDATE strangers SET ${answeredAt} = $2
       WHERE phone = $1 AND (${answeredAt} IS NULL OR ${answeredAt} <= $3)
         AND (opted_out_at IS NULL OR $4)`,
      [phone, now, after(now, -DAY), inCrisis],
    );
    if (!rowCount) return;
    const answer = inCrisis ? 'crisis_line' : 'invitation';
    await this.queue.enqueue(ANSWER_STRANGER, { phone, answer });
  }

  /** Also for a number that is leaving an account, so that its owner's STOP still holds. */
  async setOptOut(phone: string, at: Date | null): Promise<void> {
    await this.database.query(
      `INSERT INTO strangers (phone, opted_out_at) VALUES ($1, $2)
       ON CONFLICT (phone) DO UPDATE SET opted_out_at = $2`,
      [phone, at],
    );
  }

  /** For a number that is joining an account. Returns its opt-out, which the account must take on. */
  handOver(phone: string): Promise<Date | null> {
    return this.database.value('DELETE FROM strangers WHERE phone = $1 RETURNING opted_out_at', [
      phone,
    ]);
  }
}
