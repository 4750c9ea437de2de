import { isDeepStrictEqual } from 'node:util';
import type { LocalTime } from '../../../common/contracts/local-time.js';
import { tidyCadence, type Cadence, type Repeat } from '../../../common/contracts/repeat.js';
import { dateIn } from '../../platform/local-time.js';
import { requireSimple } from '../../tasks/require-simple.js';

export interface RecurrenceEdit {
  name?: string | undefined;
  cadence?: Cadence | undefined;
  fullCadence?: Cadence | undefined;
  time?: LocalTime | null | undefined;
  paused?: boolean | undefined;
}

/** With the same days it keeps its first day, so "every other Friday" stays on the same Fridays. */
export function editRepeat(repeat: Repeat, edit: RecurrenceEdit, zone: string, now: Date): Repeat {
  if (edit.cadence && !edit.fullCadence) requireSimple(repeat, 'fullCadence');
  const cadence = tidyCadence(edit.fullCadence ?? edit.cadence ?? repeat.cadence);
  const { time = repeat.time } = edit;
  const daysOf = ({ unit, every, weekdays, day, nth }: Cadence): unknown => [
    unit,
    every,
    weekdays,
    day,
    nth,
  ];
  const keepsDays = isDeepStrictEqual(daysOf(cadence), daysOf(repeat.cadence));
  return { ...repeat, cadence, time, startsOn: keepsDays ? repeat.startsOn : dateIn(now, zone) };
}
