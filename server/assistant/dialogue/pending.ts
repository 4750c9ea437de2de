import { z } from 'zod';
import { localDateSchema } from '../../../common/contracts/local-time.js';
import type { TargetedRequest } from '../../language/patterns/reading.js';
import { timingSchema } from '../../language/timing.js';
import { storedCallSchema, type Call } from './call.js';

/** What a question of ours is waiting to finish. It is stored with the text that asks. */
const pendingSchema = z
  .object({
    /** What a yes does. */
    confirmed: storedCallSchema,
    also: z.array(storedCallSchema),
    /** The same in words, for saying that it was not done. */
    doing: z.string(),
    /** What to do to the task, once we know which. */
    request: z.custom<TargetedRequest>((value) => typeof value === 'object'),
    /** When to remind, once we know about what. */
    draft: z.object({ timing: timingSchema.nullable(), keepOn: z.boolean() }),
    /** An appointment to add, once we know when it is. */
    event: z.object({ title: z.string(), leadMinutes: z.number() }),
    /** The day whose one thing we asked for, when it is not today. */
    pickFor: localDateSchema,
  })
  .partial();

export type Pending = z.infer<typeof pendingSchema>;

export function ifConfirmed(call: Call): { confirmed: Call } {
  return { confirmed: call };
}

/** Whatever cannot be read, perhaps because an older version stored it, is simply not pending. */
export function readPending(stored: unknown): Pending {
  return pendingSchema.safeParse(stored ?? {}).data ?? {};
}
