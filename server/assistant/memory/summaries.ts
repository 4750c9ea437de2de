import { Injectable, type OnModuleInit } from '@nestjs/common';
import { storable } from '../../../common/contracts/endpoint.js';
import { MessagesService } from '../../conversations/messages.service.js';
import { cutToLength } from '../../language/segments.js';
import { realNow } from '../../platform/clock.js';
import { after } from '../../platform/local-time.js';
import type { JobType } from '../../platform/queue/job.js';
import { Queue } from '../../platform/queue/queue.js';
import { InjectSettings, type Settings } from '../../platform/settings.js';
import { ProfilesService } from '../../profiles/profiles.service.js';
import { describeMessage, RECENT_MESSAGES } from '../understanding/model/context.js';
import { summaryInstructions } from '../understanding/model/instructions.js';
import { asData } from '../understanding/model/items.js';
import { ModelClient } from '../understanding/model/model.client.js';
import { MemoryService } from './memory.service.js';

const SUMMARISE: JobType<{ profileId: string }> = { name: 'summarise', concurrency: 4, retries: 0 };

const MOST_MESSAGES_READ = 100;
const LONGEST_SUMMARY = 1200;

/** Keeps a rolling summary, so that what scrolls out of the model's view is not lost to it. */
@Injectable()
export class Summaries implements OnModuleInit {
  constructor(
    private readonly model: ModelClient,
    private readonly memory: MemoryService,
    private readonly messages: MessagesService,
    private readonly profiles: ProfilesService,
    private readonly queue: Queue,
    @InjectSettings() private readonly settings: Settings,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.queue.work(SUMMARISE, ({ profileId }) => this.update(profileId));
  }

  /** Called after a turn that the model took, so that users who never need it cost nothing. */
  updateLater(profileId: string): Promise<void> {
    return this.queue.enqueue(SUMMARISE, { profileId });
  }

  private async update(profileId: string): Promise<void> {
    const earlier = await this.memory.summary(profileId);
    const recent = await this.messages.page(profileId, undefined, MOST_MESSAGES_READ);
    const unread = recent.filter(({ seq }) => Number(seq) > Number(earlier?.throughSeq ?? 0));
    const [newest] = unread;
    if (!newest || unread.length < RECENT_MESSAGES) return;

    const conversation = unread
      .reverse()
      .map(describeMessage)
      .map(({ role, content }) => ({ role, content }));
    const answer = await this.model.ask({
      profileId,
      instructions: summaryInstructions(),
      input: [asData('To summarise', { notesSoFar: earlier?.text ?? '', conversation })],
      deadline: after(realNow(), this.settings.MODEL_TIMEOUT_MS),
    });
    const text = cutToLength(storable(answer?.text ?? '').trim(), LONGEST_SUMMARY);
    if (!text) return;

    await this.profiles.withLock(profileId, async () => {
      // The user may have asked us to forget while the model was writing.
      if ((await this.memory.summary(profileId))?.throughSeq !== earlier?.throughSeq) return;
      await this.memory.saveSummary({ profileId, text, throughSeq: newest.seq });
    });
  }
}
