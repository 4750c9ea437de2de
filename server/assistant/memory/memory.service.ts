import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { InjectRepository } from '@nestjs/typeorm';
import { In, type Repository } from 'typeorm';
import { MAX_FACTS } from '../../../common/contracts/memory.js';
import { MessagesService } from '../../conversations/messages.service.js';
import { Clock } from '../../platform/clock.js';
import { LiveEvents } from '../../platform/live-events.js';
import { Fact } from './fact.entity.js';
import { Summary } from './summary.entity.js';

/** What the assistant knows about someone beyond their tasks. Whoever writes holds the user's lock. */
@Injectable()
export class MemoryService {
  constructor(
    @InjectRepository(Fact) private readonly factRows: Repository<Fact>,
    @InjectRepository(Summary) private readonly summaries: Repository<Summary>,
    private readonly messages: MessagesService,
    private readonly events: LiveEvents,
    private readonly clock: Clock,
  ) {}

  /** Oldest first. */
  facts(profileId: string): Promise<Fact[]> {
    return this.factRows.find({ where: { profileId }, order: { seq: 'ASC' } });
  }

  /** When the memory is full, the oldest fact makes room. */
  async remember(profileId: string, text: string): Promise<Fact> {
    const known = await this.facts(profileId);
    const same = known.find((fact) => fact.text.toLowerCase() === text.toLowerCase());
    if (same) return same;

    const fact = { id: randomUUID(), profileId, text, createdAt: this.clock.now() };
    await this.factRows.delete({ id: In(known.slice(0, 1 - MAX_FACTS).map(({ id }) => id)) });
    await this.factRows.insert(fact);
    this.announce(profileId);
    return fact;
  }

  async forget(profileId: string, id: string): Promise<Fact | null> {
    const fact = await this.factRows.findOneBy({ profileId, id });
    if (!fact) return null;
    await this.factRows.delete(id);
    await this.clearSummary(profileId);
    return fact;
  }

  summary(profileId: string): Promise<Summary | null> {
    return this.summaries.findOneBy({ profileId });
  }

  async saveSummary(summary: Summary): Promise<void> {
    await this.summaries.upsert(summary, ['profileId']);
    this.announce(summary.profileId);
  }

  /** Marks everything so far as covered, so that what was forgotten is not summarised again. */
  async clearSummary(profileId: string): Promise<void> {
    const [newest] = await this.messages.page(profileId, undefined, 1);
    await this.saveSummary({ profileId, text: '', throughSeq: newest?.seq ?? '0' });
  }

  private announce(profileId: string): void {
    this.events.publish(profileId, { name: 'changed', data: { topic: 'memory' } });
  }
}
