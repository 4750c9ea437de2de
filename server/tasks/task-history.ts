import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { In, IsNull, MoreThan, Not, Repository } from 'typeorm';
import type { LocalDate } from '../../common/contracts/local-time.js';
import { Clock } from '../platform/clock.js';
import { Batches } from '../platform/database/batches.js';
import { Database } from '../platform/database/database.js';
import {
  addDays,
  after,
  dateIn,
  DAY,
  daysBetween,
  instantAt,
  withInstants,
} from '../platform/local-time.js';
import type { Profile } from '../profiles/profile.entity.js';
import { newTask } from './new-task.js';
import { TaskEvent, type TaskEventType } from './task-event.entity.js';
import type { Task } from './task.entity.js';

export const UNDO_WINDOW = DAY;
const PROGRESS_DAYS = 28;

interface DayOfProgress {
  date: LocalDate;
  done: number;
  missed: number;
}

export interface Tally {
  type: TaskEventType;
  title: string;
  hasOutsideTitle: boolean;
  happenedAt: Date;
}

interface DatedTally extends Tally {
  /** A miss is only known once its day is over, so it happens a day after the one it belongs to. */
  missedOn: LocalDate | null;
}

@Injectable()
export class TaskHistory {
  constructor(
    @InjectRepository(TaskEvent) private readonly rows: Repository<TaskEvent>,
    private readonly batches: Batches,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async record(
    changeId: string | null,
    edits: readonly { type: TaskEventType; before: Task | null; after: Task }[],
  ): Promise<void> {
    const happenedAt = this.clock.now();
    const events = edits.map(({ type, before, after: { id, profileId } }) => ({
      profileId,
      taskId: id,
      type,
      changeId,
      before,
      happenedAt,
    }));
    if (events.length === 0) return;
    await this.batches.execute(
      `INSERT INTO task_events (profile_id, task_id, type, change_id, before, happened_at)
       SELECT * FROM json_to_recordset($1) AS event(
         "profileId" uuid, "taskId" uuid, type text, "changeId" uuid, before jsonb,
         "happenedAt" timestamptz)`,
      events,
    );
  }

  /** Writes fields into every snapshot of these tasks, so that undoing a change leaves them be. */
  async amend(changes: readonly { id: string; fields: Partial<Task> }[]): Promise<void> {
    if (changes.length === 0) return;
    await this.database.query(
      `UPDATE task_events SET before = before || change.fields
       FROM json_to_recordset($1) AS change(id uuid, fields jsonb)
       WHERE task_id = change.id AND change_id IS NOT NULL`,
      [JSON.stringify(changes)],
    );
  }

  /** Completions and missed occurrences since `from`, newest first. Reopening takes one back. */
  async tally(profileId: string, from: Date): Promise<DatedTally[]> {
    const { rows } = await this.database.query<DatedTally>(
      `SELECT event.type, task.title, task.has_outside_title AS "hasOutsideTitle",
         event.happened_at AS "happenedAt",
         CASE event.type WHEN 'missed' THEN event.before ->> 'occurrenceOn' END AS "missedOn"
       FROM task_events event JOIN tasks task ON task.id = event.task_id
       WHERE event.profile_id = $1 AND event.happened_at >= $2 AND event.type IN ('done', 'missed')
         AND NOT (event.type = 'done' AND event.before ->> 'repeat' IS NULL AND EXISTS (
           SELECT FROM task_events later
           WHERE later.task_id = event.task_id AND later.id > event.id AND later.type = 'reopened'))
       ORDER BY event.id DESC`,
      [profileId, from],
    );
    return rows;
  }

  /** What was finished and missed on each of the user's last days, oldest first. */
  async progress({ id, timezone }: Profile): Promise<DayOfProgress[]> {
    const first = addDays(dateIn(this.clock.now(), timezone), 1 - PROGRESS_DAYS);
    const days = Array.from({ length: PROGRESS_DAYS }, (_, index) => ({
      date: addDays(first, index),
      done: 0,
      missed: 0,
    }));
    for (const event of await this.tally(id, instantAt(first, '00:00', timezone))) {
      const day = days[daysBetween(first, event.missedOn ?? dateIn(event.happenedAt, timezone))];
      if (day) day[event.type === 'done' ? 'done' : 'missed'] += 1;
    }
    return days;
  }

  /** The record of a repeat's last occurrence, if that one was missed. */
  async lastMiss(taskId: string): Promise<TaskEvent | null> {
    const last = await this.rows.findOne({
      where: { taskId, type: Not<TaskEventType>('edited') },
      order: { id: 'DESC' },
    });
    return last?.type === 'missed' ? last : null;
  }

  async forget(event: TaskEvent): Promise<void> {
    await this.rows.delete(event.id);
  }

  /** A task as it was just before it was last finished or dropped. */
  async beforeClosing(taskId: string): Promise<Task | null> {
    const closing = await this.rows.findOne({
      where: { taskId, type: In<TaskEventType>(['done', 'dropped']) },
      order: { id: 'DESC' },
    });
    return closing?.before ? revive(closing.before) : null;
  }

  /** Whether the user has since changed any of the same tasks again. */
  async isSuperseded(profileId: string, changeId: string): Promise<boolean> {
    const { rows } = await this.database.query(
      `SELECT 1 FROM task_events event
       JOIN task_events later ON later.task_id = event.task_id AND later.id > event.id
       WHERE event.profile_id = $1 AND event.change_id = $2 AND later.change_id <> $2
       LIMIT 1`,
      [profileId, changeId],
    );
    return rows.length > 0;
  }

  /** The newest event of the user's last change, or of the one named, if it can still be undone. */
  lastChange(profileId: string, changeId?: string): Promise<TaskEvent | null> {
    const happenedAt = MoreThan(after(this.clock.now(), -UNDO_WINDOW));
    return this.rows.findOne({
      where: { profileId, happenedAt, changeId: changeId ?? Not(IsNull()) },
      order: { id: 'DESC' },
    });
  }

  /** Removes a recent change from the record, and says what it replaced. */
  async takeBack(
    profileId: string,
    changeId: string,
  ): Promise<{ addedIds: string[]; earlier: Map<string, Task> } | null> {
    if (!(await this.lastChange(profileId, changeId))) return null;
    const change = { profileId, changeId };
    const events = await this.rows.find({ where: change, order: { id: 'DESC' } });
    await this.rows.delete(change);
    // Read newest first, so that a task touched twice ends up with its first snapshot.
    const snapshots = [...new Map(events.map(({ taskId, before }) => [taskId, before]))].reverse();
    return {
      addedIds: snapshots.filter(([, before]) => !before).map(([taskId]) => taskId),
      earlier: new Map(snapshots.flatMap(([id, before]) => (before ? [[id, revive(before)]] : []))),
    };
  }
}

function revive(snapshot: object): Task {
  return newTask(withInstants(snapshot) as Task);
}
