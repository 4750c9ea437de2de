import { z } from 'zod';
import { TOOL_NAMES, toolSchema } from '../../../../common/contracts/integrations.js';
import { errandType } from '../errand-type.js';

export const mailboxSchema = toolSchema.extract(['gmail', 'outlook']);
export type Mailbox = z.infer<typeof mailboxSchema>;

export const SET_DEFAULT_MAILBOX = errandType({
  schema: z.object({ action: z.literal('set_default_mailbox'), tool: toolSchema }),
  effect: 'change',
  needs: 'mail',
  description: 'Which account their email goes from, from now on.',
  inWords: ({ tool }) => `send your email from ${TOOL_NAMES[tool]} from now on`,
});

export const SET_DEFAULT_CALENDAR = errandType({
  schema: z.object({ action: z.literal('set_default_calendar'), tool: toolSchema }),
  effect: 'change',
  needs: 'calendar',
  description: 'Which calendar gets their new events, from now on.',
  inWords: ({ tool }) => `put new events on ${TOOL_NAMES[tool]} from now on`,
});

export const ACCOUNT_ERRANDS = [SET_DEFAULT_MAILBOX, SET_DEFAULT_CALENDAR] as const;
