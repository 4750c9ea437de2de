import { z } from 'zod';
import { nothing, type Endpoint } from './endpoint.js';
import { toolSchema } from './integrations.js';

/** What a user with several accounts picks one of them for: sending email, or new events. */
export const purposeSchema = z.enum(['mail', 'calendar']);
export type Purpose = z.infer<typeof purposeSchema>;

const listing = z.object({
  items: z.array(
    z.object({
      purpose: purposeSchema,
      /** The connected tools that can serve it. */
      accounts: z.array(z.object({ tool: toolSchema, account: z.string() })),
      /** Null until the user has picked one. */
      chosen: toolSchema.nullable(),
    }),
  ),
});

export const defaultAccountsApi = {
  list: {
    method: 'GET',
    path: '/api/default-accounts',
    summary: 'Which account sends email, and which gets new events.',
    input: nothing,
    output: listing,
  },
  choose: {
    method: 'PUT',
    path: '/api/default-accounts/:purpose',
    summary: 'Pick the account that sends email, or that gets new events.',
    input: z.object({ purpose: purposeSchema, tool: toolSchema }),
    output: listing,
  },
} as const satisfies Record<string, Endpoint>;
