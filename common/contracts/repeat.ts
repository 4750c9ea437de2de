import { z } from 'zod';
import { localDateSchema, localTimeSchema, weekdaySchema } from './local-time.js';

const every = z.int().min(1).max(365);

/** Which days a task repeats on. A yearly repeat is every 12 months. */
export const cadenceSchema = z.discriminatedUnion('unit', [
  z.object({ unit: z.literal('day'), every }),
  z.object({ unit: z.literal('week'), every, weekdays: z.array(weekdaySchema).min(1).max(7) }),
  // Short months use their last day, so 31 means the last day of every month.
  z.object({ unit: z.literal('month'), every, day: z.int().min(1).max(31) }),
]);
export type Cadence = z.infer<typeof cadenceSchema>;

export const repeatSchema = z.object({
  cadence: cadenceSchema,
  /** The first occurrence. Intervals count from here, so they never drift. */
  startsOn: localDateSchema,
  /** Without a time, each occurrence rides in that day's check-in. */
  time: localTimeSchema.nullable(),
});
export type Repeat = z.infer<typeof repeatSchema>;
