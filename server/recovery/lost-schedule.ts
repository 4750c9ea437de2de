import { Injectable } from '@nestjs/common';
import { Clock } from '../platform/clock.js';
import { after, earliest, MINUTE } from '../platform/local-time.js';
import type { Profile } from '../profiles/profile.entity.js';
import { Scheduler, type WordedPlan } from '../scheduler/scheduler.js';
import { TasksService } from '../tasks/tasks.service.js';
import { planMoment } from '../scheduler/planning/plan-moment.js';

export type PassedText = WordedPlan['texts'][number];

/** How far Twilio's clock may be behind ours. */
const CLOCKS_DIFFER_BY = MINUTE;

/** Moves a user's schedule through a stretch of time whose texts have already gone. */
@Injectable()
export class LostSchedule {
  constructor(
    private readonly tasks: TasksService,
    private readonly scheduler: Scheduler,
    private readonly clock: Clock,
  ) {}

  /**
   * Does what the ticks did, but sends nothing, and returns what they would have sent. Just after
   * `to`, a text counts as gone only if its words are among those `sent`.
   */
  async replay(profile: Profile, from: Date, to: Date, sent: string[]): Promise<PassedText[]> {
    const passed: PassedText[] = [];
    let at = earliest([profile.wakeAt, from]);
    while (at && (at <= to || (at <= after(to, CLOCKS_DIFFER_BY) && at <= this.clock.now()))) {
      // A text that has come since the restore did not delay anything back then.
      const [lastTextAt = null, lastSentAt = null] = [profile.lastTextAt, profile.lastSentAt].map(
        (text) => (text && text <= to ? text : null),
      );
      const open = await this.tasks.openFor(profile.id);
      const plan = planMoment({ ...profile, lastTextAt, lastSentAt }, open, at);
      const { texts } = await this.scheduler.word(plan);
      if (at > to && !texts.every((text) => hasGone(text, sent, passed))) break;
      passed.push(...texts);
      await this.scheduler.carryOut(profile, { plan, texts: [] });
      at = profile.wakeAt;
    }
    return passed;
  }
}

/** A repeat has the same words each time, so they are counted. */
function hasGone({ worded: { body } }: PassedText, sent: string[], passed: PassedText[]): boolean {
  const accountedFor = passed.filter(({ worded }) => worded.body === body);
  return sent.filter((each) => each === body).length > accountedFor.length;
}
