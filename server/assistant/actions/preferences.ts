import { Injectable } from '@nestjs/common';
import { Clock } from '../../platform/clock.js';
import {
  addDays,
  after,
  dateIn,
  DAY,
  instantAt,
  isWithin,
  later,
} from '../../platform/local-time.js';
import type { Profile } from '../../profiles/profile.entity.js';
import { ProfilesService } from '../../profiles/profiles.service.js';
import {
  checkInTimes,
  inDayOrder,
  isPaused,
  nearestSlot,
  pausing,
  quietHours,
  quietHoursAllowing,
  resuming,
  SLOTS,
} from '../../profiles/daily-schedule.js';
import { minutesFromNow } from '../../tasks/schedule.js';
import { movableToday } from '../../tasks/task-days.js';
import { TasksService } from '../../tasks/tasks.service.js';
import { reminderOn } from '../../language/timing.js';
import { UpcomingService } from '../../scheduler/upcoming.service.js';
import { ifConfirmed } from '../dialogue/pending.js';
import { remark, type Outcome } from '../outcome.js';
import type { ActionOf, SettingAction } from './action.js';

const CRISIS_HOLD = DAY;

/** Settings changed by text. */
@Injectable()
export class Preferences {
  constructor(
    private readonly profiles: ProfilesService,
    private readonly tasks: TasksService,
    private readonly upcoming: UpcomingService,
    private readonly clock: Clock,
  ) {}

  async run(profile: Profile, action: SettingAction): Promise<Outcome> {
    const now = this.clock.now();
    switch (action.action) {
      case 'pause':
        return this.pause(profile, action);
      case 'resume': {
        await this.profiles.change(profile, resuming(now));
        const next = await this.upcoming.nextText(profile, 'checkin');
        return { type: 'resumed', nextCheckInAt: next?.at ?? null };
      }
      case 'rest_today':
        return this.restToday(profile);
      case 'hold_for_crisis':
        await this.profiles.change(profile, { crisisHoldUntil: after(now, CRISIS_HOLD) });
        return remark('crisis');
      case 'set_mode':
        await this.profiles.change(profile, { mode: action.mode });
        return { type: 'mode_set', mode: profile.mode };
      case 'set_tone':
        await this.profiles.change(profile, { tone: action.tone });
        return { type: 'tone_set', tone: action.tone };
      case 'set_check_ins':
        return this.setCheckIns(profile, action);
      case 'set_quiet_hours':
        return this.setQuietHours(profile, action);
      case 'set_days_off': {
        const kept = profile.daysOff.filter((day) => !action.weekdays.includes(day));
        const daysOff = [...new Set([...kept, ...(action.off ? action.weekdays : [])])].sort();
        await this.profiles.change(profile, { daysOff });
        return { type: 'days_off_set', daysOff };
      }
      case 'set_timezone':
        return this.setTimezone(profile, action);
    }
  }

  private async pause(profile: Profile, { until }: ActionOf<'pause'>): Promise<Outcome> {
    const now = this.clock.now();
    const end = until?.inMinutes
      ? minutesFromNow(until.inMinutes, now)
      : until && instantAt(until.date, until.time ?? '00:00', profile.timezone);
    // "Pause until today" can only mean for the rest of it.
    const pausedUntil = end && end <= now ? this.endOfToday(profile) : end;
    await this.profiles.change(profile, pausing(now, pausedUntil));
    return { type: 'paused', until: pausedUntil };
  }

  private async restToday(profile: Profile): Promise<Outcome> {
    const now = this.clock.now();
    const { timezone, pausedUntil } = profile;
    if (!isPaused(profile, now) || pausedUntil) {
      await this.profiles.change(
        profile,
        pausing(now, later(this.endOfToday(profile), pausedUntil)),
      );
    }
    const movable = movableToday(await this.tasks.openFor(profile.id), timezone, now);
    const timing = reminderOn(addDays(dateIn(now, timezone), 1));
    const moves = movable.map(({ id }) => ({ taskId: id, timing }));
    return { type: 'resting', movable, pending: ifConfirmed({ action: 'move_tasks', moves }) };
  }

  private async setCheckIns(profile: Profile, action: ActionOf<'set_check_ins'>): Promise<Outcome> {
    const chosen = { ...checkInTimes(profile) };
    let free = SLOTS.filter((slot) => !action.times.some((given) => given.slot === slot));
    for (const { slot, time } of action.times) {
      const target = slot ?? nearestSlot(chosen, time, free);
      free = free.filter((other) => other !== target);
      chosen[target] = time;
    }
    const times = inDayOrder(chosen);
    await this.profiles.change(profile, { chosenTimes: times });

    const quiet = quietHours(profile);
    const clashing = Object.values(times).filter((time) => isWithin(time, quiet));
    const [time] = clashing;
    if (!time) return { type: 'check_ins_set', times, clash: null };
    const proposed = clashing.reduce(quietHoursAllowing, quiet);
    const pending = ifConfirmed({ action: 'set_quiet_hours', ...proposed });
    return { type: 'check_ins_set', times, clash: { time, proposed, pending } };
  }

  private async setQuietHours(
    profile: Profile,
    { start, end }: ActionOf<'set_quiet_hours'>,
  ): Promise<Outcome> {
    const current = quietHours(profile);
    const hours = { start: start ?? current.start, end: end ?? current.end };
    await this.profiles.change(profile, { chosenQuietHours: hours });
    const silenced = Object.values(checkInTimes(profile)).filter((time) => isWithin(time, hours));
    return { type: 'quiet_hours_set', hours, silenced };
  }

  private async setTimezone(
    profile: Profile,
    { zone, until }: ActionOf<'set_timezone'>,
  ): Promise<Outcome> {
    const timezone = zone ?? profile.homeTimezone;
    if (!timezone) return remark('unknown_place');
    const home = profile.homeTimezone ?? profile.timezone;
    const isTrip = until !== null && timezone !== home;
    await this.profiles.change(profile, {
      timezone,
      homeTimezone: isTrip ? home : null,
      homeAt: isTrip ? instantAt(addDays(until, 1), '00:00', timezone) : null,
    });
    const { homeTimezone } = profile;
    return {
      type: 'timezone_set',
      zone: timezone,
      until: isTrip ? until : null,
      homeZone: homeTimezone,
    };
  }

  private endOfToday({ timezone }: Profile): Date {
    return instantAt(addDays(dateIn(this.clock.now(), timezone), 1), '00:00', timezone);
  }
}
