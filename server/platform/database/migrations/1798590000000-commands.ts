import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Keys and a value of stored questions. Inside a JSON string a quote is escaped, and cannot match. */
const RENAMED: [string, string][] = [
  ['"action": ', '"command": '],
  ['"errand": ', '"call": '],
  ['"slackErrand": ', '"slackCall": '],
  ['"outsideTask": ', '"syncedTask": '],
  ['": "add_outside_task"', '": "add_synced_task"'],
  ['"ask": "errand"', '"ask": "command"'],
];

export class Commands1798590000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE changes (
        seq int8 PRIMARY KEY DEFAULT nextval('task_events_id_seq'),
        profile_id uuid NOT NULL REFERENCES profiles ON DELETE CASCADE,
        text_id uuid NOT NULL REFERENCES messages ON DELETE CASCADE,
        command text NOT NULL,
        memo jsonb,
        made_at timestamptz NOT NULL
      );
      CREATE INDEX changes_by_profile ON changes (profile_id, seq);
      CREATE INDEX changes_by_text ON changes (text_id);
    `);
    await rename(runner, RENAMED);
  }

  async down(runner: QueryRunner): Promise<void> {
    await rename(
      runner,
      RENAMED.map(([from, to]) => [to, from]),
    );
    await runner.query('DROP TABLE changes');
  }
}

async function rename(runner: QueryRunner, pairs: [string, string][]): Promise<void> {
  const renamed = (column: string): string =>
    pairs.reduce((sql, [from, to]) => `replace(${sql}, '${from}', '${to}')`, `${column}::text`);
  await runner.query(`
    UPDATE messages SET prompt = ${renamed('prompt')}::jsonb,
      reply_so_far = ${renamed('reply_so_far')}::jsonb
    WHERE prompt -> 'pending' IS NOT NULL OR reply_so_far IS NOT NULL`);
}
