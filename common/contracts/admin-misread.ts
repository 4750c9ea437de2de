import { z } from 'zod';
import { instantSchema } from './endpoint.js';

/** The sign that a text was misread: we were unsure and asked, or the user took its change back. */
export const misreadSignSchema = z.enum(['question', 'undo']);
export type MisreadSign = z.infer<typeof misreadSignSchema>;

export const misreadTextSchema = z.object({
  id: z.uuid(),
  at: instantSchema,
  sign: misreadSignSchema,
  profileId: z.uuid(),
  profileName: z.string(),
  text: z.string(),
  /** Null if it is no longer stored. */
  reply: z.string().nullable(),
});
export type MisreadText = z.infer<typeof misreadTextSchema>;
