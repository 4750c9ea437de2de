import { z } from 'zod';
import { byId, instantSchema, nothing, userText, type Endpoint } from './endpoint.js';

export const MAX_FACTS = 40;
export const factTextSchema = userText.min(1).max(200);

export const memoryApi = {
  get: {
    method: 'GET',
    path: '/api/memory',
    summary: 'What the assistant remembers about the user, newest first.',
    input: nothing,
    output: z.object({
      facts: z.array(z.object({ id: z.uuid(), text: z.string(), createdAt: instantSchema })),
      /** The model's notes on older parts of the conversation. */
      summary: z.string().nullable(),
    }),
  },
  forgetFact: {
    method: 'DELETE',
    path: '/api/memory/facts/:id',
    summary: 'Forget a fact. The summary goes too, since it may repeat it.',
    input: byId,
    output: nothing,
  },
  forgetSummary: {
    method: 'DELETE',
    path: '/api/memory/summary',
    summary: 'Forget the summary. A new one covers only what is said from now on.',
    input: nothing,
    output: nothing,
  },
} as const satisfies Record<string, Endpoint>;
