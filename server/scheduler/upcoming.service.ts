import { Injectable } from '@nestjs/common';
import type { LocalDate } from '../../common/contracts/local-time.js';
import { MessagesService } from '../conversations/messages.service.js';
import { Clock } from '../platform/clock.js';
import { addDays, after, DAY, instantAt } from '../platform/local-time.js';
import { checkInTimes } from '../profiles/daily-schedule.js';
import type { Profile } from '../profiles/profile.entity.js';
import { TaskRecord } from '../tasks/task-record.js';
import type { Task } from '../tasks/task.entity.js';
import { TasksService } from '../tasks/tasks.service.js';
import { checkInKey } from './planning/check-ins.js';
import { forecast } from './planning/forecast.js';
import type { PlannedCheckIn, Progress, UpcomingText } from './planning/planned-text.js';
import { summariseWeek } from './planning/week.js';

/** Far enough for a reminder set a year ahead. */
const FARTHEST_LOOK = 400 * DAY;

@Injectable()
export class UpcomingService {
  constructor(
    private readonly tasks: TasksService,
    private readonly record: TaskRecord,
    private readonly messages: MessagesService,
    private readonly clock: Clock,
  ) {}

  async nextDay(profile: Profile): Promise<UpcomingText[]> {
    return [...(await this.lookAhead(profile, DAY))];
  }

  async nextText(profile: Profile, kind?: UpcomingText['kind']): Promise<UpcomingText | null> {
    for (const text of await this.lookAhead(profile, FARTHEST_LOOK)) {
      if (!kind || text.kind === kind) return text;
    }
    return null;
  }

  async progressFor(
    profile: Profile,
    { date, isRecap }: Pick<PlannedCheckIn, 'date' | 'isRecap'>,
    open: readonly Task[] = [],
  ): Promise<Progress> {
    const from = isRecap
      ? await this.recapTime(profile, addDays(date, -7))
      : instantAt(date, '00:00', profile.timezone);
    const entries = await this.record.since(profile, from);
    const events = entries.filter(({ type }) => type === 'done' || type === 'missed');
    const done = events.filter(({ type }) => type === 'done').map(({ title }) => title);
    const week = isRecap ? summariseWeek(entries, open, date) : null;
    const hasOutsideTitle = [...events, week?.slipped?.task].some((each) => each?.hasOutsideTitle);
    return { done, missed: events.length - done.length, hasOutsideTitle, ...(week && { week }) };
  }

  /** A week runs from one recap to the next, however that was moved, so that each thing counts once. */
  private async recapTime(profile: Profile, sunday: LocalDate): Promise<Date> {
    const recap = await this.messages.findOnce(profile.id, checkInKey(sunday, 'review'));
    return recap?.createdAt ?? instantAt(sunday, checkInTimes(profile).review, profile.timezone);
  }

  private async lookAhead(profile: Profile, span: number): Promise<Generator<UpcomingText>> {
    const now = this.clock.now();
    return forecast(profile, await this.tasks.openFor(profile.id), now, after(now, span));
  }
}
