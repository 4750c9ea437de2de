import type { Request, TargetedRequest } from '../../../language/patterns/reading.js';
import type { When } from '../../../language/time/when.js';

/** What a text is taken to ask for. A guess never changes a task without a question. */
export interface Meaning {
  request: Request;
  isSure: boolean;
}

export const IT = { by: 'context' } as const;

export function certainly(request: Request): Meaning {
  return { request, isSure: true };
}

export function moveTo(when: When): TargetedRequest {
  return { intent: 'reschedule_task', target: IT, to: { by: 'when', when } };
}
