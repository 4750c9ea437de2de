import type { MigrationInterface, QueryRunner } from 'typeorm';

export class GoalsHabitsAndLists1798700000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE tasks
        ADD COLUMN kind text NOT NULL DEFAULT 'task',
        -- No foreign key, which every task would pay to check. A goal's steps close with it.
        ADD COLUMN goal_id uuid,
        ADD COLUMN progressed_at timestamptz,
        ADD COLUMN weekly_target int2,
        ADD COLUMN done_days jsonb NOT NULL DEFAULT '[]',
        ADD COLUMN waiting_on text,
        ADD COLUMN nag_minutes int2;
      ALTER TABLE task_events ADD COLUMN note text, ADD COLUMN backdated_to timestamptz, ADD COLUMN struck_by uuid;

      CREATE TABLE list_items (
        id uuid PRIMARY KEY,
        seq int8 GENERATED ALWAYS AS IDENTITY,
        profile_id uuid NOT NULL REFERENCES profiles ON DELETE CASCADE,
        list text NOT NULL,
        text text NOT NULL,
        created_at timestamptz NOT NULL
      );
      CREATE INDEX list_items_by_profile ON list_items (profile_id, seq);

      -- The goal from sign-up was stored as a plain task, at that moment. It may have been renamed.
      UPDATE tasks SET kind = 'goal' WHERE repeat IS NULL AND id IN (
        SELECT DISTINCT ON (task.profile_id) task.id
        FROM tasks task JOIN profiles profile ON profile.id = task.profile_id
        WHERE profile.goal IS NOT NULL AND task.source IS NULL
          AND task.created_at BETWEEN profile.onboarded_at AND profile.onboarded_at + interval '5 seconds'
        ORDER BY task.profile_id, task.seq);
      -- Undo puts these snapshots back.
      UPDATE task_events SET before = before || '{"kind": "goal"}'
      WHERE before IS NOT NULL AND task_id IN (SELECT id FROM tasks WHERE kind = 'goal');
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE list_items;
      ALTER TABLE task_events DROP COLUMN note, DROP COLUMN backdated_to, DROP COLUMN struck_by;
      ALTER TABLE tasks DROP COLUMN kind, DROP COLUMN goal_id, DROP COLUMN progressed_at,
        DROP COLUMN weekly_target, DROP COLUMN done_days, DROP COLUMN waiting_on, DROP COLUMN nag_minutes;
    `);
  }
}
