import { Injectable } from '@nestjs/common';
import { earliest } from '../../platform/local-time.js';
import type { Profile } from '../../profiles/profile.entity.js';
import { Scheduler, type WordedPlan } from '../../scheduler/scheduler.js';
import { TasksService } from '../../tasks/tasks.service.js';
import { planMoment } from '../../scheduler/planning/plan-moment.js';

export type PassedText = WordedPlan['texts'][number];

/** Moves a user's schedule through a stretch of time whose texts have already gone. */
@Injectable()
export class LostSchedule {
  constructor(
    private readonly tasks: TasksService,
    private readonly scheduler: Scheduler,
  ) {}

  /** Does what the ticks did, but sends nothing, and returns what they would have sent. */
  async replay(profile: Profile, from: Date, to: Date): Promise<PassedText[]> {
    const passed: PassedText[] = [];
    let at = earliest([profile.wakeAt, from]);
    while (at && at <= to) {
      // A text that has come since the restore did not delay anything back then.
      const [lastTextAt = null, lastSentAt = null] = [profile.lastTextAt, profile.lastSentAt].map(
        (text) => (text && text <= to ? text : null),
      );
      const open = await this.tasks.openFor(profile.id);
      const plan = planMoment({ ...profile, lastTextAt, lastSentAt }, open, at);
      passed.push(...(await this.scheduler.word(plan)).texts);
      await this.scheduler.carryOut(profile, { plan, texts: [] });
      at = profile.wakeAt;
    }
    return passed;
  }
}
