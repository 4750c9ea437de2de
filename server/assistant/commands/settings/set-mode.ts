import { z } from 'zod';
import { modeSchema } from '../../../../common/contracts/preferences.js';
import { MODE_INTRODUCTIONS } from '../../../modes/modes.js';
import { ProfilesService } from '../../../profiles/profiles.service.js';
import { defineCommand } from '../command.js';
import { aboutCheckIns, changeSetting, restoreSetting } from './setting.js';

export const setMode = defineCommand({
  name: 'set_mode',
  description: 'Change your mode.',
  input: z.object({ mode: modeSchema }),
  risk: 'reversible',
  examples: ['switch to coach mode'],
  uses: { profiles: ProfilesService },
  async run({ mode }, context) {
    await changeSetting({ mode }, context);
    return mode;
  },
  undo: restoreSetting(({ mode }) => `I'm back in ${mode} mode.`),
  describe: ({ mode }) => `switch to ${mode} mode`,
  confirm: (mode, replier) => aboutCheckIns(MODE_INTRODUCTIONS[mode], replier),
});
