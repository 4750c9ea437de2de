import { z } from 'zod';
import { textLevelSchema, type TextLevel } from '../../../../common/contracts/preferences.js';
import { anywhere } from '../../../language/patterns/pattern.js';
import { joinWithAnd } from '../../../language/wording/phrasing.js';
import { formatTime } from '../../../language/wording/times.js';
import { checkInTimes, slotsAtLevel } from '../../../profiles/daily-schedule.js';
import type { Profile } from '../../../profiles/profile.entity.js';
import { ProfilesService } from '../../../profiles/profiles.service.js';
import { defineCommand } from '../command.js';
import { aboutCheckIns, changeSetting, restoreSetting } from './setting.js';

/** "I have too many things on" is about their day. */
const OF_SOMETHING_ELSE = anywhere`too (?:many|much) (?:things|tasks|meetings|work|stuff|to do|going on)`;
const LEVELS = textLevelSchema.options;

const WHAT_COMES: Record<TextLevel, (times: string) => string> = {
  usual: (times) => `check-ins at ${times}, follow-ups, and your reminders`,
  fewer: (times) => `check-ins at ${times}, your reminders, and one follow-up on each`,
  fewest: (times) => `one check-in at ${times}, and your reminders`,
};

export const setTextLevel = defineCommand({
  name: 'set_text_level',
  description: 'Text them less, or more, by one step. For "too many texts".',
  input: z.object({ direction: z.enum(['less', 'more']) }),
  risk: 'reversible',
  examples: ['text me [less](direction)', 'text me [more](direction) often'],
  read: ({ way }, { text }) =>
    OF_SOMETHING_ELSE.test(text)
      ? null
      : { direction: way === 'more' ? ('more' as const) : ('less' as const) },
  uses: { profiles: ProfilesService },
  async run({ direction }, context) {
    const step = direction === 'less' ? 1 : -1;
    const textLevel = LEVELS[LEVELS.indexOf(context.profile.textLevel) + step];
    if (textLevel) await changeSetting({ textLevel }, context);
    return { direction, hasChanged: textLevel !== undefined, coming: whatComes(context.profile) };
  },
  undo: restoreSetting((profile) => `You'll get ${whatComes(profile)}.`),
  describe: ({ direction }) => `text you ${direction}`,
  confirm({ direction, hasChanged, coming }, replier) {
    const says = {
      less: hasChanged
        ? `Okay, fewer texts. You'll still get ${coming}.`
        : `You're down to ${coming}. Say "pause" for a break from check-ins.`,
      more: hasChanged
        ? `Okay, more texts. You'll get ${coming}.`
        : `You already get ${coming}. For more on one task, say "keep on me".`,
    };
    return aboutCheckIns(says[direction], replier);
  },
});

function whatComes(profile: Profile): string {
  const times = checkInTimes(profile);
  const kept = slotsAtLevel(profile).map((slot) => formatTime(times[slot]));
  return WHAT_COMES[profile.textLevel](joinWithAnd(kept));
}
