import type { MigrationInterface, QueryRunner } from 'typeorm';

export class MisreadTexts1798600000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      -- No foreign key, which every reply would pay to check and every deletion to search.
      ALTER TABLE messages ADD COLUMN reply_id uuid, ADD COLUMN misread text;
      CREATE INDEX messages_misread ON messages (seq) INCLUDE (misread) WHERE misread IS NOT NULL;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE messages DROP COLUMN reply_id, DROP COLUMN misread');
  }
}
