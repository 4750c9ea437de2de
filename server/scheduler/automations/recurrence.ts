import { isDeepStrictEqual } from 'node:util';
import type { LocalTime } from '../../../common/contracts/local-time.js';
import type { Cadence, Repeat } from '../../../common/contracts/repeat.js';
import { dateIn } from '../../platform/local-time.js';

export interface RecurrenceEdit {
  name?: string | undefined;
  cadence?: Cadence | undefined;
  time?: LocalTime | null | undefined;
  paused?: boolean | undefined;
}

/** An unchanged cadence keeps its first day, so "every other Friday" stays on the same Fridays. */
export function editRepeat(repeat: Repeat, edit: RecurrenceEdit, zone: string, now: Date): Repeat {
  const { cadence = repeat.cadence, time = repeat.time } = edit;
  const startsOn = isDeepStrictEqual(cadence, repeat.cadence) ? repeat.startsOn : dateIn(now, zone);
  return { cadence, time, startsOn };
}
