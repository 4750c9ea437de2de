import type { MigrationInterface, QueryRunner } from 'typeorm';

export class TextLimits1798732000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      'ALTER TABLE profiles ADD COLUMN reminder_texts jsonb, ADD COLUMN unreachable_until timestamptz',
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'ALTER TABLE profiles DROP COLUMN reminder_texts, DROP COLUMN unreachable_until',
    );
  }
}
