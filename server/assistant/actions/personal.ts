import { Injectable } from '@nestjs/common';
import { Outbox } from '../../conversations/outbox.js';
import { MemoryService } from '../memory/memory.service.js';
import { ConsentService } from '../../profiles/consent.service.js';
import type { Profile } from '../../profiles/profile.entity.js';
import { remark, type Outcome } from '../outcome.js';
import type { PersonalAction } from './action.js';

/** What only a model can pick up from conversation: a fact, or an opt-out that the rules missed. */
@Injectable()
export class Personal {
  constructor(
    private readonly memory: MemoryService,
    private readonly consent: ConsentService,
    private readonly outbox: Outbox,
  ) {}

  async run(profile: Profile, action: PersonalAction): Promise<Outcome> {
    switch (action.action) {
      case 'remember_fact': {
        const { text } = await this.memory.remember(profile.id, action.text);
        return { type: 'remembered', fact: text };
      }
      case 'forget_fact': {
        const fact = await this.memory.forget(profile.id, action.factId);
        return { type: 'forgotten', fact: fact?.text ?? null };
      }
      case 'stop_texts':
        if (profile.optedOutAt) return remark('ack');
        await this.consent.optOut(profile, 'plain_words');
        await this.outbox.withdrawAll(profile);
        return remark('opted_out');
    }
  }
}
