import { z } from 'zod';
import { TOOL_NAMES, toolSchema } from '../../../../common/contracts/integrations.js';
import { defineCommand } from '../command.js';
import { reported } from '../reply-part.js';
import { Accounts, type EarlierDefault } from './accounts.js';

export const setDefaultCalendar = defineCommand({
  name: 'set_default_calendar',
  description: 'Which calendar gets their new events, from now on.',
  input: z.object({ tool: toolSchema }),
  risk: 'reversible',
  tool: 'calendar',
  examples: ['put new events on Google Calendar'],
  uses: { accounts: Accounts },
  run: ({ tool }, context) => context.accounts.setDefault('calendar', tool, context),
  undo: (earlier: EarlierDefault, context) => context.accounts.restoreDefault(earlier, context),
  describe: ({ tool }) => `put new events on ${TOOL_NAMES[tool]} from now on`,
  confirm: (account) => reported(`New events will go on ${account}.`),
});
