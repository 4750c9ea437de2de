import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { LessThanOrEqual, type Repository } from 'typeorm';
import { storable } from '../../common/contracts/endpoint.js';
import type { FileRef, FoundFile } from './capabilities/documents.js';
import { Connection } from './connection.entity.js';
import { KnownFile } from './known-file.entity.js';

const MOST_KNOWN = 500;

/** Some tools cannot search, so this is how "my ideas doc" is found. Write under the user's lock. */
@Injectable()
export class KnownFiles {
  constructor(
    @InjectRepository(KnownFile) private readonly rows: Repository<KnownFile>,
    @InjectRepository(Connection) private readonly connections: Repository<Connection>,
  ) {}

  /** The last one used comes first. */
  of(profileId: string): Promise<KnownFile[]> {
    return this.rows.find({ where: { profileId }, order: { seq: 'DESC' } });
  }

  async remember({ id: connectionId, profileId }: Connection, file: FoundFile): Promise<void> {
    // They may have disconnected while the tool was answering.
    if (!(await this.connections.existsBy({ id: connectionId }))) return;
    await this.forget(profileId, file);
    await this.rows.insert({ ...file, title: storable(file.title), profileId, connectionId });
    const surplus = (await this.of(profileId))[MOST_KNOWN];
    if (surplus) await this.rows.delete({ profileId, seq: LessThanOrEqual(surplus.seq) });
  }

  async forget(profileId: string, { tool, id }: FileRef): Promise<void> {
    await this.rows.delete({ profileId, tool, id });
  }
}
