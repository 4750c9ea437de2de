import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { together } from '../../platform/batcher.js';
import { realNow } from '../../platform/clock.js';
import { Database } from '../../platform/database/database.js';
import type { Table } from '../../platform/database/table.js';
import { TaskLink } from './task-link.entity.js';

/** Stores links. Whoever writes must hold the user's lock. */
@Injectable()
export class TaskLinks {
  private readonly table: Table<TaskLink>;

  constructor(private readonly database: Database) {
    this.table = database.table(TaskLink);
  }

  ofTasks(ids: readonly string[]): Promise<TaskLink[]> {
    return this.table.selectAlone('WHERE id = ANY($1) ORDER BY seq', ids);
  }

  ofOriginals(connectionId: string, outsideIds: readonly string[]): Promise<TaskLink[]> {
    const which = 'WHERE connection_id = $1 AND outside_id = ANY($2)';
    return this.table.selectAlone(which, connectionId, outsideIds);
  }

  /** Those that are open both there and here. */
  open(connectionId: string): Promise<TaskLink[]> {
    return this.table.selectAlone(
      `WHERE connection_id = $1 AND state = 'open'
         AND EXISTS (SELECT FROM tasks WHERE tasks.id = task_links.id AND closed_at IS NULL)`,
      connectionId,
    );
  }

  toPush(connectionId: string): Promise<TaskLink[]> {
    const which = 'WHERE connection_id = $1 AND push IS NOT NULL ORDER BY seq';
    return this.table.selectAlone(which, connectionId);
  }

  async add(
    links: readonly Omit<TaskLink, 'push' | 'pushingUntil' | 'writtenAt'>[],
  ): Promise<void> {
    const idle = { push: null, pushingUntil: null, writtenAt: realNow() };
    await together(links.map((link) => this.table.insert({ ...link, ...idle })));
  }

  async change(changes: readonly (Partial<TaskLink> & { id: string })[]): Promise<void> {
    const writtenAt = realNow();
    await together(changes.map((each) => this.table.update(each.id, { writtenAt, ...each })));
  }

  async remove(ids: readonly string[]): Promise<void> {
    if (ids.length > 0) await this.database.repository(TaskLink).delete({ id: In(ids) });
  }
}
