import { Injectable } from '@nestjs/common';
import type { z } from 'zod';
import type { Message } from '../../conversations/message.entity.js';
import { ToolError } from '../../integrations/tool-error.js';
import type { Profile } from '../../profiles/profile.entity.js';
import type { LocalAction } from '../actions/action.js';
import type { Outcome } from '../outcome.js';
import type { Speaker } from '../../language/wording/speaker.js';
import { reported } from './errand-outcome.js';
import type { ErrandSchema, ErrandType } from './errand-type.js';
import { typeOf, type Errand } from './errand.js';
import { wordFault } from './word-fault.js';

export interface ErrandContext {
  profile: Profile;
  /** The text that is being answered. */
  text: Message;
  speaker: Speaker;
  /** Runs `work` in a transaction under the user's lock, if the turn is still ours. */
  locked: <Result>(work: (profile: Profile) => Promise<Result>) => Promise<Result>;
  /** Carries out an ordinary action. Return its outcomes to put them in the reply. */
  act: (action: LocalAction) => Promise<Outcome[]>;
}

type Runner<Input> = (errand: Input, context: ErrandContext) => Promise<Outcome[]>;

/** Hands each errand to the code that registered for it, and words any fault of the tool's. */
@Injectable()
export class Errands {
  private readonly runners = new Map<ErrandType, Runner<never>>();

  handle<Schema extends ErrandSchema>(
    type: ErrandType<Schema>,
    run: Runner<z.infer<Schema>>,
  ): void {
    this.runners.set(type, run);
  }

  async run(errand: Errand, context: ErrandContext): Promise<Outcome[]> {
    const run = this.runners.get(typeOf(errand));
    if (!run) throw new Error(`Nothing handles ${errand.action}.`);
    try {
      return await run(errand as never, context);
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      return [reported(wordFault(error, context.speaker), { isFinal: true })];
    }
  }
}
