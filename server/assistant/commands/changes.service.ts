import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { IsNull, MoreThan, Repository } from 'typeorm';
import type { Message } from '../../conversations/message.entity.js';
import { Clock } from '../../platform/clock.js';
import { Batches } from '../../platform/database/batches.js';
import { after } from '../../platform/local-time.js';
import { UNDO_WINDOW } from '../../tasks/task-history.js';
import { ChangeRecord } from './change-record.entity.js';

/** What each text has changed. Whoever writes holds the user's lock. */
@Injectable()
export class ChangesService {
  constructor(
    @InjectRepository(ChangeRecord) private readonly rows: Repository<ChangeRecord>,
    private readonly batches: Batches,
    private readonly clock: Clock,
  ) {}

  async record({ id, profileId }: Message, command: string, memo: object | null): Promise<void> {
    await this.batches.execute(
      `INSERT INTO changes (profile_id, text_id, command, memo, made_at)
       SELECT * FROM json_to_recordset($1) AS change(
         "profileId" uuid, "textId" uuid, command text, memo jsonb, "madeAt" timestamptz)`,
      [{ profileId, textId: id, command, memo, madeAt: this.clock.now() }],
    );
  }

  /** Once the tool has answered. */
  async endDoubt({ id }: Message, command: string): Promise<void> {
    await this.rows.delete({ textId: id, command, memo: IsNull() });
  }

  /** Those of the last text that changed anything, newest first. */
  async latest(profileId: string): Promise<ChangeRecord[]> {
    const madeAt = MoreThan(after(this.clock.now(), -UNDO_WINDOW));
    const order = { seq: 'DESC' } as const;
    const last = await this.rows.findOne({ where: { profileId, madeAt }, order });
    return last ? this.rows.find({ where: { textId: last.textId }, order }) : [];
  }

  async forget({ seq }: ChangeRecord): Promise<void> {
    await this.rows.delete(seq);
  }
}
