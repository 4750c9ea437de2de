import { z } from 'zod';
import { TOOL_NAMES, toolSchema } from '../../../../common/contracts/integrations.js';
import { defineCommand } from '../command.js';
import { reported } from '../reply-part.js';
import { Accounts, type EarlierDefault } from './accounts.js';

export const setDefaultMailbox = defineCommand({
  name: 'set_default_mailbox',
  description: 'Which account their email goes from, from now on.',
  input: z.object({ tool: toolSchema }),
  risk: 'reversible',
  tool: 'mail',
  examples: ['send from Outlook by default'],
  uses: { accounts: Accounts },
  run: ({ tool }, context) => context.accounts.setDefault('mail', tool, context),
  undo: (earlier: EarlierDefault, context) => context.accounts.restoreDefault(earlier, context),
  describe: ({ tool }) => `send your email from ${TOOL_NAMES[tool]} from now on`,
  confirm: (account) => reported(`New email will go from ${account}.`),
});
