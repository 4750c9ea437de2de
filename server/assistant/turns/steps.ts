import { Injectable } from '@nestjs/common';
import type { Message } from '../../conversations/message.entity.js';
import { MessagesService } from '../../conversations/messages.service.js';
import type { Profile } from '../../profiles/profile.entity.js';
import type { Action, LocalAction } from '../actions/action.js';
import { Actions } from '../actions/actions.js';
import { reported } from '../errands/errand-outcome.js';
import { isErrand, typeOf, type Errand } from '../errands/errand.js';
import { Errands } from '../errands/errands.js';
import type { Outcome } from '../outcome.js';
import { Speakers } from '../../scheduler/wording/speakers.js';
import { composeReply } from './compose-reply.js';
import { Leases } from './leases.js';
import type { TurnStore } from './turn.js';

/** Runs a turn's actions. Under a lease, each one leaves a record of what to reply after a crash. */
@Injectable()
export class Steps {
  constructor(
    private readonly leases: Leases,
    private readonly actions: Actions,
    private readonly errands: Errands,
    private readonly messages: MessagesService,
    private readonly speakers: Speakers,
  ) {}

  /** For a turn that holds the user's lock throughout, and so commits as a whole. */
  underLock(profile: Profile, text: Message): TurnStore {
    const run = (action: Action): Promise<Outcome[]> => {
      if (isErrand(action)) throw new Error('An errand cannot run inside a transaction.');
      return this.actions.run(profile, action, text.id);
    };
    return { commit: run, look: run };
  }

  underLease(profile: Profile, text: Message): TurnStore {
    return {
      commit: (action, before) =>
        isErrand(action) ? this.runErrand(text, action, before) : this.commit(text, action, before),
      look: (action) =>
        isErrand(action)
          ? this.runErrand(text, action, [])
          : this.actions.run(profile, action, text.id),
    };
  }

  private commit(
    text: Message,
    action: LocalAction,
    before: readonly Outcome[],
  ): Promise<Outcome[]> {
    return this.leases.fenced(text, async (profile, current) => {
      const outcomes = await this.actions.run(profile, action, text.id);
      await this.record(profile, current, [...before, ...outcomes]);
      return outcomes;
    });
  }

  /** A change cannot commit together with its record, so the record first says that it is in doubt. */
  private async runErrand(
    text: Message,
    errand: Errand,
    before: readonly Outcome[],
  ): Promise<Outcome[]> {
    const type = typeOf(errand);
    const isChange = type.effect === 'change';
    const profile = await this.leases.fenced(text, async (locked, current) => {
      await this.leases.extendForErrand(current);
      const doing = type.inWords(errand, this.speakers.for(locked));
      const doubt = reported(`I was about to ${doing}, and can't tell if it went through.`);
      if (isChange) await this.record(locked, current, [...before, doubt]);
      return locked;
    });
    const outcomes = await this.leases.during(text, () =>
      this.errands.run(errand, {
        profile,
        text,
        speaker: this.speakers.for(profile),
        locked: (work) => this.leases.fenced(text, work),
        act: (action) => this.commit(text, action, before),
      }),
    );
    await this.leases.fenced(text, async (locked, current) => {
      await this.leases.extendForModel(current);
      if (isChange) await this.record(locked, current, [...before, ...outcomes]);
    });
    return outcomes;
  }

  private async record(profile: Profile, text: Message, outcomes: Outcome[]): Promise<void> {
    const replySoFar = composeReply(outcomes, null, this.speakers.for(profile));
    await this.messages.change(text, { replySoFar });
  }
}
