import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { InjectRepository } from '@nestjs/typeorm';
import { LessThan, MoreThan, type Repository } from 'typeorm';
import type { DraftStatus } from '../../../common/contracts/drafts.js';
import { Clock, realNow } from '../../platform/clock.js';
import { Database } from '../../platform/database/database.js';
import { Journal } from '../../platform/journal/journal.js';
import { LiveEvents } from '../../platform/live-events.js';
import { after, DAY } from '../../platform/local-time.js';
import type { Profile } from '../../profiles/profile.entity.js';
import type { DraftKind } from './draft-kind.js';
import { Draft } from './draft.entity.js';

const OPEN_FOR = DAY;
const KEPT_FOR = 30 * DAY;

/** Stores drafts. Whoever changes one holds the user's lock. */
@Injectable()
export class DraftsService {
  constructor(
    @InjectRepository(Draft) private readonly rows: Repository<Draft>,
    private readonly database: Database,
    private readonly journal: Journal,
    private readonly events: LiveEvents,
    private readonly clock: Clock,
  ) {}

  find(profileId: string, id: string): Promise<Draft | null> {
    return this.rows.findOneBy({ profileId, id });
  }

  newest(profileId: string, take: number): Promise<Draft[]> {
    return this.rows.find({ where: { profileId }, order: { seq: 'DESC' }, take });
  }

  countApprovedSince(profileId: string, since: Date): Promise<number> {
    return this.rows.countBy({ profileId, approvedAt: MoreThan(since) });
  }

  statusOf({ status, expiresAt, sendingUntil }: Draft): DraftStatus {
    if (status === 'open' && expiresAt <= this.clock.now()) return 'expired';
    if (status === 'sending' && sendingUntil && sendingUntil <= realNow()) return 'unknown';
    return status;
  }

  async create<Content extends object>(
    profile: Profile,
    kind: DraftKind<Content>,
    content: Content,
  ): Promise<Draft> {
    const now = this.clock.now();
    await this.rows.delete({ profileId: profile.id, createdAt: LessThan(after(now, -KEPT_FOR)) });
    const draft = this.rows.create({
      ...this.contentFields(content, kind, profile),
      id: randomUUID(),
      profileId: profile.id,
      kind: kind.name,
      revision: 1,
      status: 'open',
      approvedAt: null,
      sendingUntil: null,
      createdAt: now,
    });
    await this.rows.insert(draft);
    return this.announce(draft);
  }

  revise<Content extends object>(
    profile: Profile,
    draft: Draft,
    kind: DraftKind<Content>,
    content: Content,
  ): Promise<Draft> {
    return this.voidApproval(draft, this.contentFields(content, kind, profile));
  }

  /** Whatever the user has been shown of it no longer counts. */
  voidApproval(draft: Draft, change: Partial<Draft> = {}): Promise<Draft> {
    return this.change(draft, { ...change, revision: draft.revision + 1 });
  }

  /** Leaves alone one that has gone, or may have. */
  async discard(draft: Draft): Promise<void> {
    if (draft.status === 'open') await this.change(draft, { status: 'discarded' });
  }

  /** For a restored database, in which any open draft may since have been approved and sent. */
  async doubtAllOpen(): Promise<void> {
    const open = { status: 'open', expiresAt: MoreThan(this.clock.now()) } as const;
    await this.rows.update(open, { status: 'unknown' });
  }

  async change(draft: Draft, change: Partial<Draft>): Promise<Draft> {
    await this.rows.update(draft.id, change);
    // Before it goes, so that no restore can open it again unnoticed.
    if (change.status === 'sending') await this.journal.record(draft.profileId, 'change');
    return this.announce(Object.assign(draft, change));
  }

  private contentFields<Content extends object>(
    given: Content,
    kind: DraftKind<Content>,
    profile: Profile,
  ): Pick<Draft, 'content' | 'preview' | 'expiresAt'> {
    const content = kind.schema.parse(given);
    const usual = after(this.clock.now(), OPEN_FOR);
    const own = kind.pointlessAt?.(content) ?? usual;
    return {
      content,
      preview: kind.preview(content, profile),
      expiresAt: own < usual ? own : usual,
    };
  }

  private announce(draft: Draft): Draft {
    this.events.publish(draft.profileId, { name: 'changed', data: { topic: 'drafts' } });
    return draft;
  }
}
