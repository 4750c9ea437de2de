import { z } from 'zod';
import type { Endpoint } from './endpoint.js';
import { byTool } from './integrations.js';

/** In one account, counting its main calendar. */
const MAX_CHOSEN_CALENDARS = 15;

const listing = z.object({
  items: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      /** New events go here, and it always counts. */
      isMain: z.boolean(),
      /** Its events are in the agenda, and hold check-ins. */
      counts: z.boolean(),
    }),
  ),
});
const limit = { requests: 60, perSeconds: 600 };

export const calendarsApi = {
  list: {
    method: 'GET',
    path: '/api/integrations/:tool/calendars',
    summary: "A connected account's calendars, and which of them count.",
    input: byTool,
    output: listing,
    limit,
  },
  choose: {
    method: 'PUT',
    path: '/api/integrations/:tool/calendars',
    summary: "Choose which of an account's calendars count.",
    input: byTool.extend({
      ids: z
        .array(z.string().max(1024))
        .max(MAX_CHOSEN_CALENDARS, `Choose at most ${MAX_CHOSEN_CALENDARS} calendars.`),
    }),
    output: listing,
    limit,
  },
} as const satisfies Record<string, Endpoint>;
