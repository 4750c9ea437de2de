import { z } from 'zod';
import { TOOL_NAMES, toolSchema } from '../../../../common/contracts/integrations.js';
import { errandType } from '../errand-type.js';

export const OFFER_CONNECTION = errandType({
  schema: z.object({ action: z.literal('offer_connection'), tool: toolSchema }),
  effect: 'change',
  needs: null,
  description:
    'Text them the link that connects a tool. Call it when they ask for something that none of your other tools can do, and that one of these could.',
  inWords: ({ tool }) => `send you the link to connect ${TOOL_NAMES[tool]}`,
});
