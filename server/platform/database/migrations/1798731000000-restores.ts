import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Restores1798731000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE heartbeat ADD COLUMN server text;

      CREATE TABLE journal (
        user_hash text NOT NULL,
        kind text NOT NULL,
        at timestamptz(3) NOT NULL,
        details jsonb NOT NULL,
        PRIMARY KEY (user_hash, kind)
      );
      CREATE INDEX journal_at ON journal (at);

      CREATE TABLE unmatched_customers (customer_id text PRIMARY KEY);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE journal, unmatched_customers;
      ALTER TABLE heartbeat DROP COLUMN server;
    `);
  }
}
