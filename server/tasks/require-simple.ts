import { asSimple, type Repeat } from '../../common/contracts/repeat.js';
import { describeRepeat } from '../language/wording/times.js';
import { ApiError } from '../platform/http/api-error.js';

/** A program that knows only simple repeats was not shown this one, and must not replace it unawares. */
export function requireSimple(repeat: Repeat | null, field: string): void {
  if (!repeat || asSimple(repeat.cadence)) return;
  const message = `This repeats ${describeRepeat(repeat)}. To replace that, send ${field}.`;
  throw new ApiError(409, 'full_repeat', message);
}
