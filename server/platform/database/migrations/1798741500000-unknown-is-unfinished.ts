import type { MigrationInterface, QueryRunner } from 'typeorm';

const indexOn = (statuses: string): string => `
  DROP INDEX messages_unfinished;
  CREATE INDEX messages_unfinished ON messages (profile_id, seq) WHERE status IN (${statuses});
`;

export class UnknownIsUnfinished1798741500000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(indexOn("'received', 'queued', 'sending', 'unknown'"));
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(indexOn("'received', 'queued', 'sending'"));
  }
}
