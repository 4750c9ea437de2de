import { Injectable } from '@nestjs/common';
import { Speakers } from '../../scheduler/wording/speakers.js';
import { Clock } from '../../platform/clock.js';
import { Database } from '../../platform/database/database.js';
import type { Profile } from '../../profiles/profile.entity.js';
import { Scheduler, type WordedPlan } from '../../scheduler/scheduler.js';
import { TasksService } from '../../tasks/tasks.service.js';
import {
  chooseCheckIn,
  planTriggered,
  type LatestCheckIn,
  type SkipReason,
  type TriggeredCheckIn,
} from './choose-check-in.js';

export interface Recipient {
  profile: Profile;
  checkIn: TriggeredCheckIn;
}

/** Phrases go round by the day, so this borrows those of a day that is far from today. */
const OTHER_WORDS = 4;

/** Chooses and words the trigger's check-ins, with the planner and wording that the tick uses. */
@Injectable()
export class TriggeredTexts {
  constructor(
    private readonly database: Database,
    private readonly tasks: TasksService,
    private readonly speakers: Speakers,
    private readonly scheduler: Scheduler,
    private readonly clock: Clock,
  ) {}

  async sortOut(profiles: Profile[]): Promise<{ recipients: Recipient[]; skipped: SkipReason[] }> {
    const latest = await this.latestCheckIns(profiles);
    const recipients: Recipient[] = [];
    const skipped: SkipReason[] = [];
    for (const profile of profiles) {
      const checkIn = chooseCheckIn(profile, latest.get(profile.id), this.clock.now());
      if (typeof checkIn === 'string') skipped.push(checkIn);
      else recipients.push({ profile, checkIn });
    }
    return { recipients, skipped };
  }

  async word({ profile, checkIn }: Recipient): Promise<WordedPlan> {
    const plan = planTriggered(profile, await this.tasks.openFor(profile.id), checkIn);
    const speaker = this.speakers.for(profile);
    // Otherwise an extra check-in would repeat the scheduled one word for word.
    const seed = speaker.seed + (checkIn.fillsSlot ? 0 : OTHER_WORDS);
    return this.scheduler.word(plan, { ...speaker, seed });
  }

  private async latestCheckIns(profiles: Profile[]): Promise<Map<string, LatestCheckIn>> {
    const { rows } = await this.database.query<LatestCheckIn & { id: string }>(
      `SELECT owner.id, latest.* FROM unnest($1::uuid[]) AS owner (id), LATERAL (
         SELECT created_at AS "createdAt", once_key AS "onceKey" FROM messages
         WHERE profile_id = owner.id AND kind = 'checkin' AND status <> 'skipped'
         ORDER BY seq DESC LIMIT 1
       ) AS latest`,
      [profiles.map(({ id }) => id)],
    );
    return new Map(rows.map((row) => [row.id, row]));
  }
}
