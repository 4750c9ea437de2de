import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { InjectRepository } from '@nestjs/typeorm';
import type { Repository } from 'typeorm';
import { Clock } from '../platform/clock.js';
import { ApiError } from '../platform/http/api-error.js';
import { LiveEvents } from '../platform/live-events.js';
import { ProfilesService } from '../profiles/profiles.service.js';
import { Note } from './note.entity.js';

@Injectable()
export class NotesService {
  constructor(
    @InjectRepository(Note) private readonly rows: Repository<Note>,
    private readonly profiles: ProfilesService,
    private readonly events: LiveEvents,
    private readonly clock: Clock,
  ) {}

  async add(profileId: string, body: string): Promise<Note> {
    const note = { id: randomUUID(), profileId, body, createdAt: this.clock.now() };
    await this.rows.insert(note);
    this.announce(profileId);
    return note;
  }

  newest(profileId: string, take: number, skip = 0): Promise<[Note[], number]> {
    return this.rows.findAndCount({ where: { profileId }, order: { seq: 'DESC' }, take, skip });
  }

  async rewrite(profileId: string, id: string, body: string): Promise<Note> {
    const note = await this.change(profileId, id, () => this.rows.update(id, { body }));
    return { ...note, body };
  }

  async remove(profileId: string, id: string): Promise<void> {
    await this.change(profileId, id, () => this.rows.delete(id));
  }

  /** The caller holds the user's lock. It may have gone already. */
  async discard(profileId: string, id: string): Promise<void> {
    await this.rows.delete({ profileId, id });
    this.announce(profileId);
  }

  /** Resolves to the note as it was before the write. */
  private change(profileId: string, id: string, write: () => Promise<unknown>): Promise<Note> {
    return this.profiles.withLock(profileId, async () => {
      const note = await this.rows.findOneBy({ id, profileId });
      if (!note) throw new ApiError(404, 'not_found', 'That note is no longer there.');
      await write();
      this.announce(profileId);
      return note;
    });
  }

  private announce(profileId: string): void {
    this.events.publish(profileId, { name: 'changed', data: { topic: 'notes' } });
  }
}
