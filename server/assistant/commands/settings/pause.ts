import { z } from 'zod';
import { timingSchema } from '../../../language/timing.js';
import type { Speaker } from '../../../language/wording/speaker.js';
import { formatDay, formatMoment } from '../../../language/wording/times.js';
import { addDays, dateIn, instantAt, wallClock } from '../../../platform/local-time.js';
import { isPaused, pausing } from '../../../profiles/daily-schedule.js';
import type { Profile } from '../../../profiles/profile.entity.js';
import { ProfilesService } from '../../../profiles/profiles.service.js';
import { minutesFromNow } from '../../../tasks/schedule.js';
import { defineCommand } from '../command.js';
import { whenInWords } from '../tasks/wording.js';
import { aboutCheckIns, changeSetting, restoreSetting } from './setting.js';

export const pause = defineCommand({
  name: 'pause',
  description: 'Pause check-ins and follow-ups until a time, or with null until they resume.',
  input: z.object({
    until: timingSchema.pick({ date: true, time: true, inMinutes: true }).nullable(),
  }),
  risk: 'reversible',
  examples: ['pause'],
  uses: { profiles: ProfilesService },
  async run({ until }, context) {
    const { now, speaker } = context;
    const end = until?.inMinutes
      ? minutesFromNow(until.inMinutes, now)
      : until && instantAt(until.date, until.time ?? '00:00', speaker.zone);
    // "Pause until today" can only mean for the rest of it.
    const pausedUntil = end && end <= now ? endOfToday(speaker) : end;
    await changeSetting(pausing(now, pausedUntil), context);
    return pausedUntil;
  },
  undo: restoreSetting(describePause),
  describe: ({ until }, describer) =>
    `pause check-ins until ${until ? whenInWords({ ...until, repeat: null }, describer) : 'you resume them'}`,
  confirm: (until, replier) =>
    aboutCheckIns(
      `Okay, no check-ins until ${endOfPause(until, replier)}. Reminders you asked for will still come. STOP ends everything.`,
      replier,
    ),
});

export function describePause(profile: Profile, speaker: Speaker): string {
  return isPaused(profile, speaker.now)
    ? `Check-ins are paused until ${endOfPause(profile.pausedUntil, speaker)}.`
    : 'Check-ins are on again.';
}

export function endOfToday({ now, zone }: Speaker): Date {
  return instantAt(addDays(dateIn(now, zone), 1), '00:00', zone);
}

function endOfPause(until: Date | null, { zone, now }: Speaker): string {
  if (!until) return 'you say "resume"';
  const { date, time } = wallClock(until, zone);
  return time === '00:00' ? formatDay(date, dateIn(now, zone)) : formatMoment(until, zone, now);
}
