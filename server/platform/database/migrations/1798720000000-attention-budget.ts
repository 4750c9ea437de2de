import type { MigrationInterface, QueryRunner } from 'typeorm';

export class AttentionBudget1798720000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE profiles
        ADD COLUMN text_level text NOT NULL DEFAULT 'usual',
        ADD COLUMN quiet_spells jsonb NOT NULL DEFAULT '[]',
        ADD COLUMN last_sent_at timestamptz,
        ADD COLUMN own_texts jsonb,
        ADD COLUMN answering jsonb;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE profiles DROP COLUMN text_level, DROP COLUMN quiet_spells, DROP COLUMN last_sent_at,
        DROP COLUMN own_texts, DROP COLUMN answering;
    `);
  }
}
