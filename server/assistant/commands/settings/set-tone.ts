import { z } from 'zod';
import { toneSchema } from '../../../../common/contracts/preferences.js';
import { ProfilesService } from '../../../profiles/profiles.service.js';
import { defineCommand } from '../command.js';
import { TONE_INTRODUCTIONS } from '../phrases.js';
import { reported } from '../reply-part.js';
import { changeSetting, restoreSetting } from './setting.js';

export const setTone = defineCommand({
  name: 'set_tone',
  description: 'Change your tone.',
  input: z.object({ tone: toneSchema }),
  risk: 'reversible',
  examples: ['be more direct'],
  uses: { profiles: ProfilesService },
  async run({ tone }, context) {
    await changeSetting({ tone }, context);
    return tone;
  },
  undo: restoreSetting(({ tone }) => `My tone is back to ${tone ?? 'the usual one'}.`),
  describe: ({ tone }) => `switch to a ${tone} tone`,
  confirm: (tone) => reported(TONE_INTRODUCTIONS[tone]),
});
