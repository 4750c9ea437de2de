import { Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import { hasAccess } from '../../billing/access.js';
import { TAKE_TURN } from '../../conversations/jobs.js';
import type { Message } from '../../conversations/message.entity.js';
import { isOutage } from '../../platform/database/outage.js';
import { isErased } from '../../platform/erased-profile.js';
import { describeError } from '../../platform/logging.js';
import { Queue } from '../../platform/queue/queue.js';
import type { Profile } from '../../profiles/profile.entity.js';
import type { Situation } from '../dialogue/situation.js';
import { isErrand } from '../errands/errand.js';
import { LeaseLost, Leases } from './leases.js';
import { ModelTurn } from '../model/model-turn.js';
import { ModelClient } from '../model/model.client.js';
import { Summaries } from '../model/summaries.js';
import { Replies } from './replies.js';
import { applyRules, type Ruling } from './ruling.js';
import { Situations } from './situations.js';
import { Steps } from './steps.js';
import { Turn } from './turn.js';

/** A text that is leased, to be answered outside any transaction. */
interface Handover {
  text: Message;
  profile: Profile;
  situation: Situation;
  ruling: Ruling;
  asksModel: boolean;
}

const MOST_LEASES = 3;

/**
 * Answers a user's texts, one at a time and in order. When the rules are sure, a text's changes and
 * its reply commit together. A turn that needs the model or a connected tool runs under a lease, and
 * each change commits with a record of what to reply, so that a crash loses and repeats nothing.
 */
@Injectable()
export class Turns implements OnModuleInit {
  private readonly log = new Logger(Turns.name);

  constructor(
    private readonly leases: Leases,
    private readonly situations: Situations,
    private readonly steps: Steps,
    private readonly model: ModelClient,
    private readonly modelTurn: ModelTurn,
    private readonly summaries: Summaries,
    private readonly replies: Replies,
    private readonly queue: Queue,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.queue.work(TAKE_TURN, async ({ profileId }) => {
      let text: Message | null;
      while ((text = await this.leases.nextFree(profileId))) await this.take(text);
    });
  }

  private async take(seen: Message): Promise<void> {
    let held = seen;
    try {
      const handover = await this.leases.fencedInBatch(seen, (profile, text) =>
        this.begin(profile, text),
      );
      if (!handover) return;
      held = handover.text;
      await this.carryOn(handover);
    } catch (error) {
      if (error instanceof LeaseLost || isErased(error)) return;
      // Nothing is wrong with the text, so it waits for the database to come back.
      if (isOutage(error)) throw error;
      this.log.error({ messageId: seen.id, error: describeError(error) }, 'A turn failed');
      await this.leases.fenced(held, (profile, text) => this.replies.giveUp(profile, text));
    }
  }

  /** Answers there and then if it can. */
  private async begin(profile: Profile, text: Message): Promise<Handover | null> {
    if (text.replySoFar || text.attempts >= MOST_LEASES) {
      await this.replies.giveUp(profile, text);
      return null;
    }
    const situation = await this.situations.around(text, profile);
    const ruling = applyRules(text, situation);
    const hasModel = this.model.isUp && hasAccess(profile, situation.now);
    // A text that has already cost one lease gets the rules, so that it cannot stall for ever.
    const asksModel = ruling.needsModel && hasModel && text.attempts === 0;
    if (asksModel || ruling.steps.some(isErrand)) {
      return { text: await this.leases.take(text), profile, situation, ruling, asksModel };
    }

    const turn = new Turn(text, ruling.mayWantChange, this.steps.underLock(profile, text));
    await turn.follow(ruling.steps);
    await this.replies.finish(profile, turn, ruling.intent, null);
    return null;
  }

  private async carryOn({ text, profile, situation, ruling, asksModel }: Handover): Promise<void> {
    const turn = new Turn(text, ruling.mayWantChange, this.steps.underLease(profile, text));
    const words = asksModel ? await this.modelTurn.run(turn, profile, situation) : null;
    const fellBack = !words && turn.outcomes.length === 0;
    if (fellBack) await turn.follow(ruling.steps);

    await this.leases.fenced(text, async (current) => {
      await this.replies.finish(current, turn, fellBack ? ruling.intent : 'model', words);
      if (!fellBack) await this.summaries.updateLater(current.id);
    });
  }
}
