import { z } from 'zod';
import { nothing, type Endpoint } from './endpoint.js';

const sharingSchema = z.object({
  /** Null while the recap is not shared. */
  sharing: z
    .object({
      /** Such as "#goals" or "Dana Reyes (@dana)". */
      to: z.string(),
      /** What it would say if it went now. */
      example: z.string(),
    })
    .nullable(),
});

const path = '/api/integrations/slack/recap';

export const recapApi = {
  get: {
    method: 'GET',
    path,
    summary: 'Where on Slack the weekly recap goes, and what it says.',
    input: nothing,
    output: sharingSchema,
  },
  stop: {
    method: 'DELETE',
    path,
    summary: 'Stop sharing the weekly recap.',
    input: nothing,
    output: nothing,
  },
} as const satisfies Record<string, Endpoint>;
