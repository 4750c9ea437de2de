import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { In, Repository } from 'typeorm';
import { MAX_LIST_ITEMS } from '../../../common/contracts/lists.js';
import { Clock } from '../../platform/clock.js';
import { Batches } from '../../platform/database/batches.js';
import { LiveEvents } from '../../platform/live-events.js';
import { ListItem } from './list-item.entity.js';
import { listNameFrom } from './list-names.js';

/** Named lists. Whoever writes must hold the user's lock. */
@Injectable()
export class ListsService {
  constructor(
    @InjectRepository(ListItem) private readonly rows: Repository<ListItem>,
    private readonly batches: Batches,
    private readonly events: LiveEvents,
    private readonly clock: Clock,
  ) {}

  /** Of every list, oldest first. */
  itemsOf(profileId: string): Promise<ListItem[]> {
    return this.batches.select(this.rows, 'WHERE profile_id = $1::uuid ORDER BY seq', [profileId]);
  }

  /** Leaves out what is on that list already. Null if there is no room. */
  async add(profileId: string, name: string, texts: readonly string[]): Promise<ListItem[] | null> {
    const list = listNameFrom(name);
    const stored = await this.itemsOf(profileId);
    const seen = new Set(
      stored.filter((item) => item.list === list).map(({ text }) => text.toLowerCase()),
    );
    const createdAt = this.clock.now();
    const added = texts
      .filter((text) => !seen.has(text.toLowerCase()) && seen.add(text.toLowerCase()))
      .map((text) => ({ id: randomUUID(), profileId, list, text, createdAt }));
    if (stored.length + added.length > MAX_LIST_ITEMS) return null;
    if (added.length > 0) await this.rows.insert(added);
    this.announce(profileId);
    return added;
  }

  async remove(profileId: string, ids: readonly string[]): Promise<void> {
    await this.rows.delete({ profileId, id: In(ids) });
    this.announce(profileId);
  }

  private announce(profileId: string): void {
    this.events.publish(profileId, { name: 'changed', data: { topic: 'tasks' } });
  }
}
