import { z } from 'zod';
import { localDateSchema, timezoneSchema } from '../../../../common/contracts/local-time.js';
import { formatDay, formatZone } from '../../../language/wording/times.js';
import { addDays, dateIn, instantAt } from '../../../platform/local-time.js';
import { ProfilesService } from '../../../profiles/profiles.service.js';
import { defineCommand } from '../command.js';
import { reported } from '../reply-part.js';
import { UNKNOWN_PLACE } from '../talk/stock-reply.js';
import { changeSetting, restoreSetting } from './setting.js';

export const setTimezone = defineCommand({
  name: 'set_timezone',
  description: 'They are in another IANA zone, with until as the last day of a trip.',
  input: z.object({
    /** Null goes back to the zone they left. */
    zone: timezoneSchema.nullable(),
    until: localDateSchema.nullable(),
  }),
  risk: 'reversible',
  examples: ["I'm back home"],
  uses: { profiles: ProfilesService },
  async run({ zone, until }, context) {
    const { profile } = context;
    const timezone = zone ?? profile.homeTimezone;
    if (!timezone) return null;
    const home = profile.homeTimezone ?? profile.timezone;
    const trip = until && timezone !== home ? { until, home } : null;
    const homeAt = trip && instantAt(addDays(trip.until, 1), '00:00', timezone);
    await changeSetting({ timezone, homeTimezone: trip?.home ?? null, homeAt }, context);
    return { timezone, trip };
  },
  undo: restoreSetting(({ timezone }) => `You're back on ${formatZone(timezone)}.`),
  describe: ({ zone }) => `change your time zone to ${zone ?? 'your home one'}`,
  confirm(result, { now }) {
    if (!result) return { says: UNKNOWN_PLACE };
    const { timezone, trip } = result;
    const through =
      trip &&
      ` through ${formatDay(trip.until, dateIn(now, timezone))}, then back on ${formatZone(trip.home)}`;
    return reported(
      `You're on ${formatZone(timezone)}${through ?? ''}. Check-ins and repeats follow local time; one-off reminders keep their moment.`,
      { impliesTexts: true },
    );
  },
});
