import { isDeepStrictEqual } from 'node:util';
import type { LocalDate } from '../../common/contracts/local-time.js';
import type { Repeat } from '../../common/contracts/repeat.js';
import type { Profile } from '../profiles/profile.entity.js';
import {
  countedDown,
  dueAfter,
  firstOccurrence,
  nextOccurrence,
  type Occurrence,
} from './occurrences.js';
import { firstAfter, occurrenceTime } from './schedule.js';
import type { Task } from './task.entity.js';

/** What comes after a task's current occurrence, by what became of it. Null when the repeat is over. */

export function currentOccurrence({ repeat, occurrenceOn }: Task): Occurrence | null {
  return repeat && occurrenceOn ? { repeat, date: occurrenceOn } : null;
}

/** When the clocks go forward, two times of a day can be one instant, which comes once. */
function following(current: Occurrence, profile: Profile): Occurrence | null {
  const next = nextOccurrence(current);
  if (!current.repeat.currentTime) return next;
  return firstAfter(next, occurrenceTime(current.repeat, current.date, profile), profile);
}

/** One that counts from its last completion is still owed, so it comes again the next day. */
export function afterMiss(current: Occurrence, profile: Profile): Occurrence | null {
  const next = following(current, profile);
  return current.repeat.cadence.afterDone ? next : countedDown(next);
}

/** A skip is not one of its `times`. */
export function afterSkip(current: Occurrence, profile: Profile): Occurrence | null {
  const { repeat, date } = current;
  if (!repeat.cadence.afterDone) return following(current, profile);
  return firstOccurrence(repeat, dueAfter(repeat.cadence, date));
}

export function afterCompletion(
  current: Occurrence,
  doneOn: LocalDate,
  profile: Profile,
  now: Date,
): Occurrence | null {
  if (!current.repeat.cadence.afterDone) return afterMiss(current, profile);
  const startsOn = dueAfter(current.repeat.cadence, doneOn);
  const next = firstOccurrence({ ...current.repeat, startsOn }, startsOn);
  return countedDown(firstAfter(next, now, profile));
}

/** Once it is done, the repeat is over. */
export function isLastOccurrence(task: Task): boolean {
  const current = currentOccurrence(task);
  if (!current) return false;
  const { repeat, date } = current;
  const { afterDone, until, times } = repeat.cadence;
  if (!until || times === 1) return times === 1;
  const next = afterDone
    ? firstOccurrence(repeat, dueAfter(repeat.cadence, date))
    : nextOccurrence(current);
  return next === null;
}

/** Whether they differ only in how far along they are. */
export function isSameSeries(first: Repeat | null, second: Repeat | null): boolean {
  const seriesOf = ({ cadence, startsOn, time }: Repeat): unknown[] => [
    { ...cadence, times: Boolean(cadence.times), except: null },
    cadence.afterDone ?? startsOn,
    time,
  ];
  return isDeepStrictEqual(first && seriesOf(first), second && seriesOf(second));
}
