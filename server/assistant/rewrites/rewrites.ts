import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Message } from '../../conversations/message.entity.js';
import { MessagesService } from '../../conversations/messages.service.js';
import { Outbox, type Envelope } from '../../conversations/outbox.js';
import type { Worded } from '../../conversations/pending-question.js';
import { decideSend } from '../../conversations/send-gate.js';
import { Clock, realNow } from '../../platform/clock.js';
import { after } from '../../platform/local-time.js';
import type { JobType } from '../../platform/queue/job.js';
import { Queue } from '../../platform/queue/queue.js';
import { InjectSettings, type Settings } from '../../platform/settings.js';
import type { Profile } from '../../profiles/profile.entity.js';
import { ProfilesService } from '../../profiles/profiles.service.js';
import type { PlannedText } from '../../scheduler/planning/planned-text.js';
import { Scheduler } from '../../scheduler/scheduler.js';
import { Speakers } from '../../scheduler/wording/speakers.js';
import { isDose } from '../../tasks/doses.js';
import { TasksService } from '../../tasks/tasks.service.js';
import { Backgrounds } from '../understanding/model/backgrounds.js';
import { describeBackground } from '../understanding/model/context.js';
import { instructionsFor } from '../understanding/model/instructions.js';
import { asData } from '../understanding/model/items.js';
import { ModelClient } from '../understanding/model/model.client.js';
import { acceptRewrite } from './rewrite-check.js';

const REWRITE: JobType<{ messageId: string }> = { name: 'rewrite', concurrency: 32, retries: 0 };

/**
 * Lets the model reword check-ins and follow-ups. The template is stored first, with a moment at which
 * it goes regardless, so nothing the model does can lose a text or hold up a wave.
 */
@Injectable()
export class Rewrites implements OnModuleInit {
  constructor(
    private readonly model: ModelClient,
    private readonly backgrounds: Backgrounds,
    private readonly profiles: ProfilesService,
    private readonly tasks: TasksService,
    private readonly messages: MessagesService,
    private readonly outbox: Outbox,
    private readonly speakers: Speakers,
    private readonly scheduler: Scheduler,
    private readonly queue: Queue,
    private readonly clock: Clock,
    @InjectSettings() private readonly settings: Settings,
  ) {}

  async onModuleInit(): Promise<void> {
    this.scheduler.sendThrough((...text) => this.send(...text));
    await this.queue.work(REWRITE, async ({ messageId }) => {
      const draft = await this.messages.find(messageId);
      if (draft) await this.outbox.finishDraft(draft, await this.rewrite(draft));
    });
  }

  /** Puts an unprompted text in the outbox, by way of the model if it is one the model may reword. */
  private async send(
    profile: Profile,
    text: PlannedText,
    worded: Worded,
    envelope: Envelope,
  ): Promise<void> {
    const now = this.clock.now();
    const isTexted = decideSend(envelope.purpose, profile, now, now).action === 'send';
    const isRewordable = !envelope.quotesOutsideText && mayReword(text);
    if (!this.model.isUp || !isTexted || !worded.prompt?.ask || !isRewordable) {
      await this.outbox.add(profile, worded, envelope);
      return;
    }
    const draftUntil = after(realNow(), this.settings.MODEL_REWRITE_TIMEOUT_MS);
    const draft = await this.outbox.add(profile, worded, { ...envelope, draftUntil });
    if (draft) await this.queue.enqueue(REWRITE, { messageId: draft.id });
  }

  private async rewrite(draft: Message): Promise<string | null> {
    const { profileId, body, prompt, retryAt: deadline } = draft;
    if (draft.status !== 'queued' || !prompt?.ask || !deadline || deadline <= realNow())
      return null;

    const profile = await this.profiles.get(profileId);
    const background = await this.backgrounds.before(draft);
    const tasks = await this.tasks.byIds(profileId, [...prompt.listed, ...prompt.taskIds]);
    const ofGoals = (await this.tasks.openFor(profileId)).filter(
      ({ kind, goalId, title }) => (kind === 'goal' || goalId) && body.includes(title),
    );
    const answer = await this.model.ask({
      profileId,
      deadline,
      instructions: instructionsFor('rewrite', this.speakers.for(profile)),
      input: [...describeBackground(profile, background), asData('The draft', { draft: body })],
    });
    const titles = [...new Set([...tasks, ...ofGoals].map(({ title }) => title))].sort(
      (first, second) => body.indexOf(first) - body.indexOf(second),
    );
    const recent = background.history.map((message) => message.body);
    return answer && acceptRewrite(answer.text, { body, ask: prompt.ask, titles, recent });
  }
}

/** A reminder must go on its minute, and a recap or a change of pace must say exactly what it says. */
function mayReword(text: PlannedText): boolean {
  if (text.kind !== 'checkin' && text.kind !== 'followup') return false;
  // Nor may a model put its own words to a dose, a count or a wait.
  if (text.tasks.some((task) => task.kind !== 'task' || isDose(task))) return false;
  if (text.kind === 'followup') return text.step !== 'check_back';
  if (text.goalNeed === 'smaller_step' || text.goalNeed === 'new_date') return false;
  // Anyone can write an event's title, and a calendar in doubt must not be called empty.
  if (text.calendar && !text.calendar.isClear) return false;
  return text.reminders.length === 0 && !text.isRecap && ['usual', 'daily'].includes(text.pace);
}
