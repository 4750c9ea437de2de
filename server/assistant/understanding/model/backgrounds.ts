import { Injectable } from '@nestjs/common';
import type { Message } from '../../../conversations/message.entity.js';
import { MessagesService } from '../../../conversations/messages.service.js';
import { MemoryService } from '../../memory/memory.service.js';
import { RECENT_MESSAGES, type Background } from './context.js';

@Injectable()
export class Backgrounds {
  constructor(
    private readonly memory: MemoryService,
    private readonly messages: MessagesService,
  ) {}

  /** What led up to a message: their text that we are answering, or ours that is about to go. */
  async before(message: Message): Promise<Background> {
    const { profileId, id } = message;
    const recent = await this.messages.page(profileId, undefined, RECENT_MESSAGES + 1);
    const isPast = (other: Message): boolean => other.id !== id && other.status !== 'received';
    return {
      facts: await this.memory.facts(profileId),
      summary: (await this.memory.summary(profileId))?.text ?? '',
      history: recent.filter(isPast).reverse(),
    };
  }
}
