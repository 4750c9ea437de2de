import type { z } from 'zod';
import type { Capability } from '../../integrations/capabilities/capabilities.js';
import type { Speaker } from '../../language/wording/speaker.js';

export type ErrandSchema = z.ZodObject<{ action: z.ZodLiteral<string> }>;

/** An action that calls a connected tool, and so runs outside any transaction. */
export interface ErrandType<Schema extends ErrandSchema = ErrandSchema> {
  schema: Schema;
  /** A `change` is never run twice. What a `read_outside` finds, anyone could have written. */
  effect: 'change' | 'read_outside';
  /** The model is offered it only when the user has a tool that can do this. */
  needs: Capability | null;
  /** What the model is told that it does. Null keeps it from the model altogether. */
  description: string | null;
  /** Completes "Should I ...?" with everything that a yes would agree to. */
  inWords(errand: z.infer<Schema>, speaker: Speaker): string;
}

export function errandType<Schema extends ErrandSchema>(
  type: ErrandType<Schema>,
): ErrandType<Schema> {
  return type;
}
