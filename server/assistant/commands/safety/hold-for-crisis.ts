import { after, DAY } from '../../../platform/local-time.js';
import { ProfilesService } from '../../../profiles/profiles.service.js';
import { wordCrisisLine } from '../../notices/word-stranger.js';
import { defineCommand, nothing } from '../command.js';
import { reported } from '../reply-part.js';

const HOLD = DAY;

export const holdForCrisis = defineCommand({
  name: 'hold_for_crisis',
  description: 'On any sign of suicide or self-harm.',
  input: nothing,
  risk: 'irreversible',
  examples: ['I want to end my life'],
  uses: { profiles: ProfilesService },
  async run(_, { profiles, profile, now, changed }) {
    await profiles.change(profile, { crisisHoldUntil: after(now, HOLD) });
    changed();
  },
  undo: () => 'Your list is as it was. Say "resume" when you want check-ins again.',
  confirm: (_, { country }) =>
    reported(`${wordCrisisLine(country)} I've put check-ins on hold for a day.`, {
      isFinal: true,
      isSensitive: true,
      isRequired: true,
    }),
});
