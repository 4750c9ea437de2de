import { z } from 'zod';
import { weekdaySchema } from '../../../../common/contracts/local-time.js';
import { formatWeekdays } from '../../../language/wording/times.js';
import { ProfilesService } from '../../../profiles/profiles.service.js';
import { defineCommand } from '../command.js';
import { aboutCheckIns, changeSetting, restoreSetting } from './setting.js';

export const setDaysOff = defineCommand({
  name: 'set_days_off',
  description: 'Turn check-ins off, or on again, for days of the week.',
  input: z.object({ weekdays: z.array(weekdaySchema), off: z.boolean() }),
  risk: 'reversible',
  examples: ['no check-ins on weekends'],
  uses: { profiles: ProfilesService },
  async run({ weekdays, off }, context) {
    const kept = context.profile.daysOff.filter((day) => !weekdays.includes(day));
    const daysOff = [...new Set([...kept, ...(off ? weekdays : [])])].sort();
    await changeSetting({ daysOff }, context);
    return daysOff;
  },
  undo: restoreSetting(({ daysOff }) =>
    daysOff.length > 0 ? `No check-ins on ${formatWeekdays(daysOff)}.` : 'You have no days off.',
  ),
  describe: ({ weekdays, off }) =>
    `turn check-ins ${off ? 'off' : 'on'} for ${formatWeekdays(weekdays)}`,
  confirm: (daysOff, replier) =>
    aboutCheckIns(
      daysOff.length > 0
        ? `Okay, no check-ins on ${formatWeekdays(daysOff)}. Reminders you ask for still come.`
        : "Okay, no days off. I'll check in every day.",
      replier,
    ),
});
