import { paragraph } from '../../../language/wording/phrasing.js';
import { formatMoment } from '../../../language/wording/times.js';
import { resuming } from '../../../profiles/daily-schedule.js';
import { ProfilesService } from '../../../profiles/profiles.service.js';
import { UpcomingService } from '../../../scheduler/upcoming.service.js';
import { defineCommand, nothing } from '../command.js';
import { describePause } from './pause.js';
import { aboutCheckIns, changeSetting, restoreSetting } from './setting.js';

export const resume = defineCommand({
  name: 'resume',
  description: 'End a pause.',
  input: nothing,
  risk: 'reversible',
  examples: ['resume'],
  uses: { profiles: ProfilesService, upcoming: UpcomingService },
  async run(_, context) {
    await changeSetting(resuming(context.now), context);
    return (await context.upcoming.nextText(context.profile, 'checkin'))?.at;
  },
  undo: restoreSetting(describePause),
  describe: () => 'turn check-ins back on',
  confirm(nextAt, replier) {
    const next = nextAt && `The next one is ${formatMoment(nextAt, replier.zone, replier.now)}.`;
    return aboutCheckIns(paragraph('Welcome back. Check-ins are on again.', next), replier);
  },
});
