import { Injectable } from '@nestjs/common';
import type { Message } from '../../../conversations/message.entity.js';
import { MessagesService } from '../../../conversations/messages.service.js';
import { DraftsService } from '../../../integrations/drafts/drafts.service.js';
import { after, HOUR } from '../../../platform/local-time.js';
import type { Profile } from '../../../profiles/profile.entity.js';
import { TaskRecord } from '../../../tasks/task-record.js';
import { mentionIn } from '../../dialogue/draft-mention.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import { MemoryService } from '../../memory/memory.service.js';
import { RECENT_MESSAGES, type Background, type Lately } from './context.js';
import { describeQuestion, openQuestions } from './open-question.js';

const COMPLETIONS_SHOWN_FOR = 48 * HOUR;

@Injectable()
export class Backgrounds {
  constructor(
    private readonly memory: MemoryService,
    private readonly messages: MessagesService,
    private readonly record: TaskRecord,
    private readonly drafts: DraftsService,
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

  async lately(profile: Profile, context: TurnContext, history: Message[]): Promise<Lately> {
    const questions: object[] = [];
    for (const question of openQuestions(context)) {
      const mention = mentionIn(question);
      const draft = mention && (await this.drafts.find(profile.id, mention.id));
      const waiting = draft && this.drafts.statusOf(draft) === 'open' ? draft : null;
      questions.push(describeQuestion(question, waiting, history, context.zone));
    }
    const since = after(context.now, -COMPLETIONS_SHOWN_FOR);
    const entries = await this.record.since(profile, since);
    return { questions, completions: entries.filter(({ type }) => type === 'done') };
  }
}
