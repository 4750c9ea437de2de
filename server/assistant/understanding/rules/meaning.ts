import type { Meaning, Request, TargetedRequest } from '../../../language/patterns/reading.js';
import type { When } from '../../../language/time/when.js';

/** From this, a reading is taken as an answer to our question without asking again. */
const SURE = 0.7;

export const IT = { by: 'context' } as const;

export function isSure({ confidence }: Pick<Meaning, 'confidence'>): boolean {
  return confidence >= SURE;
}

export function certainly(request: Request): Meaning {
  return { request, confidence: 1 };
}

export function moveTo(when: When): TargetedRequest {
  return { intent: 'reschedule_task', target: IT, to: { by: 'when', when } };
}
