import { Injectable } from '@nestjs/common';
import { TAKE_TURN } from '../../conversations/jobs.js';
import type { Message } from '../../conversations/message.entity.js';
import { MessagesService } from '../../conversations/messages.service.js';
import { realNow } from '../../platform/clock.js';
import { after, MINUTE, SECOND } from '../../platform/local-time.js';
import { Queue } from '../../platform/queue/queue.js';
import { InjectSettings, type Settings } from '../../platform/settings.js';
import type { Profile } from '../../profiles/profile.entity.js';
import { ProfilesService } from '../../profiles/profiles.service.js';

/** Room for a token refresh, a few calls to a tool, and a retry. */
const TOOL_TIME = MINUTE;
/** How long the user's next texts wait if the process dies in the middle of a call to a tool. */
const TOOL_LEASE = 10 * SECOND;

/** Someone else has answered the text, or taken it over. */
export class LeaseLost extends Error {}

type Work<Result> = (profile: Profile, current: Message) => Promise<Result>;

/**
 * A turn that waits on the model or a tool cannot hold a transaction, so it holds a lease on its text.
 * The text's `retryAt` is when the lease ends, and its `attempts` is the fencing token.
 */
@Injectable()
export class Leases {
  constructor(
    private readonly profiles: ProfilesService,
    private readonly messages: MessagesService,
    private readonly queue: Queue,
    @InjectSettings() private readonly settings: Settings,
  ) {}

  /** The user's oldest unanswered text, unless a turn is working on it. Later ones wait for it. */
  async nextFree(profileId: string): Promise<Message | null> {
    const [text] = await this.messages.firstInState(profileId, 1, 'received');
    return text && (!text.retryAt || text.retryAt <= realNow()) ? text : null;
  }

  /** Returns the text with its new token. The caller holds the user's lock. */
  async take(text: Message): Promise<Message> {
    const leased = { ...text };
    const retryAt = after(realNow(), 2 * this.settings.MODEL_TIMEOUT_MS);
    await this.messages.change(leased, { attempts: text.attempts + 1, retryAt });
    // If this process dies, this job finds the lease run out.
    await this.queue.enqueue(TAKE_TURN, { profileId: text.profileId }, retryAt);
    return leased;
  }

  /** The caller holds the user's lock. The sweep for stranded work finds a lease that then runs out. */
  async extendForTool(text: Message): Promise<void> {
    await this.messages.change(text, { retryAt: after(realNow(), TOOL_LEASE) });
  }

  /** Renews that lease for as long as a call to a tool may take. */
  async during<Result>(text: Message, callTool: () => Promise<Result>): Promise<Result> {
    const deadline = after(realNow(), TOOL_TIME);
    let renewal: Promise<unknown> = Promise.resolve();
    const timer = setInterval(() => {
      if (realNow() > deadline) return;
      renewal = this.renew(text, (_, current) => this.extendForTool(current));
    }, TOOL_LEASE / 4);
    try {
      return await callTool();
    } finally {
      clearInterval(timer);
      await renewal;
    }
  }

  /** For what the model has still to say after a call to a tool. The caller holds the user's lock. */
  async extendForModel(text: Message): Promise<void> {
    const retryAt = after(realNow(), TOOL_LEASE + this.settings.MODEL_TIMEOUT_MS);
    await this.messages.change(text, { retryAt });
  }

  /** A lease that an outage cut short is not held against its text. */
  async forgive(text: Message): Promise<void> {
    await this.fenced(text, (_, current) =>
      this.messages.change(current, { misses: current.misses + 1 }),
    );
  }

  /**
   * Runs `work` under the user's lock, if nobody has answered or leased the text since we saw it. A
   * turn cannot be picked up halfway, so a step that an outage rolled back waits and runs again.
   */
  fenced<Result>(seen: Message, work: Work<Result>): Promise<Result> {
    let mayHaveCommitted = false;
    const step: Work<Result> = async (profile, current) => {
      const result = await work(profile, current);
      mayHaveCommitted = true;
      return result;
    };
    const mayRepeat = async (): Promise<boolean> => {
      await this.renew(seen, (_, current) => this.extendForModel(current));
      return !mayHaveCommitted;
    };
    return this.queue.outlastOutage(() => this.fencedOnce(seen, step), mayRepeat);
  }

  /** The same for a turn's first step, which shares a transaction with other users'. Null if lost. */
  fencedInBatch<Result>(seen: Message, work: Work<Result>): Promise<Result | null> {
    return this.profiles.withLockInBatch('answer', seen.profileId, async (profile) => {
      const current = await this.unchanged(seen);
      return current && work(profile, current);
    });
  }

  private fencedOnce<Result>(seen: Message, work: Work<Result>): Promise<Result> {
    return this.profiles.withLock(seen.profileId, async (profile) => {
      const current = await this.unchanged(seen);
      if (!current) throw new LeaseLost();
      return work(profile, current);
    });
  }

  /** A lease that is lost shows at the turn's next step. */
  private async renew(text: Message, extend: Work<void>): Promise<void> {
    await this.fencedOnce(text, extend).catch(() => null);
  }

  private async unchanged({ id, attempts }: Message): Promise<Message | null> {
    const current = await this.messages.find(id);
    return current?.status === 'received' && current.attempts === attempts ? current : null;
  }
}
