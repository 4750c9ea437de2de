import { Batcher, together, whenGathered } from '../platform/batcher.js';
import type { Database } from '../platform/database/database.js';
import type { ReplyPriority } from '../platform/reply-priority.js';
import type { Profile } from './profile.entity.js';
import type { ProfilesService } from './profiles.service.js';

interface Request {
  profileId: string;
  work: (profile: Profile) => Promise<unknown>;
}

/** Null for a user who must go alone. */
type Done = { result: unknown } | null;

const TOO_FEW_TO_DELAY = 8;

/**
 * `withLock` for a busy path: users who come at the same time share one transaction, and so their
 * statements. Anyone who is locked already, and everyone in a batch that fails, gets a transaction
 * of their own. So `work` may run twice, and must change nothing but the database.
 */
export class LockBatch {
  private readonly batcher = new Batcher<Request, Done>(
    { run: (requests) => this.runInTurn(requests), identity: ({ profileId }) => profileId },
    { schedule: whenGathered, isolatesFailures: false },
  );

  constructor(
    private readonly database: Database,
    private readonly profiles: ProfilesService,
    private readonly replyPriority: ReplyPriority,
    private readonly isBulk: boolean,
  ) {}

  async withLock<Result>(
    profileId: string,
    work: (profile: Profile) => Promise<Result>,
  ): Promise<Result> {
    const done = this.database.isInTransaction
      ? null
      : await this.batcher.add({ profileId, work }).catch(() => null);
    return done ? (done.result as Result) : this.profiles.withLock(profileId, work);
  }

  private async runInTurn(requests: Request[]): Promise<Done[]> {
    if (!this.isBulk) return this.replyPriority.take(() => this.runTogether(requests));
    if (requests.length > TOO_FEW_TO_DELAY) await this.replyPriority.give();
    return this.runTogether(requests);
  }

  /** It never waits for a lock, so it can neither deadlock nor hold up many users for one. */
  private runTogether(requests: Request[]): Promise<Done[]> {
    return this.database.transaction(() =>
      together(
        requests.map(async ({ profileId, work }) => {
          const profile = await this.profiles.lockIfFree(profileId);
          return profile && { result: await work(profile) };
        }),
      ),
    );
  }
}
