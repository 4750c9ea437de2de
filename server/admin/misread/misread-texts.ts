import { Injectable } from '@nestjs/common';
import type { Page } from '../../../common/contracts/admin-endpoint.js';
import type { MisreadText } from '../../../common/contracts/admin-misread.js';
import type { adminApi } from '../../../common/contracts/admin.js';
import type { InputOf } from '../../../common/contracts/endpoint.js';
import { withoutPayCode } from '../../billing/access.js';
import { Database } from '../../platform/database/database.js';

const MATCHING = 'misread IS NOT NULL AND ($1::text IS NULL OR misread = $1)';

/** The texts that ended in a question or an undo, which show what the readers have yet to learn. */
@Injectable()
export class MisreadTexts {
  constructor(private readonly database: Database) {}

  async page({
    sign,
    offset,
    limit,
  }: InputOf<typeof adminApi.misread>): Promise<Page<MisreadText>> {
    const { rows } = await this.database.query<Omit<MisreadText, 'at'> & { at: Date }>(
      `SELECT theirs.id, theirs.created_at AS at, theirs.misread AS sign, theirs.body AS text,
         ours.body AS reply, profiles.id AS "profileId", profiles.name AS "profileName"
       FROM (SELECT * FROM messages WHERE ${MATCHING} ORDER BY seq DESC OFFSET $2 LIMIT $3) AS theirs
       JOIN profiles ON profiles.id = theirs.profile_id
       LEFT JOIN messages AS ours ON ours.id = theirs.reply_id
       ORDER BY theirs.seq DESC`,
      [sign, offset, limit],
    );
    const total = await this.database.count(`messages WHERE ${MATCHING}`, [sign]);
    const items = rows.map(({ at, text, reply, ...row }) => ({
      ...row,
      at: at.toISOString(),
      text: withoutPayCode(text),
      reply: reply && withoutPayCode(reply),
    }));
    return { items, total };
  }
}
