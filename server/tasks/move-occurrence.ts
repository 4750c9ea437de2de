import type { Days, LocalDate } from '../../common/contracts/local-time.js';
import { MOST_EXCEPTIONS } from '../../common/contracts/repeat.js';
import { dateIn, wallClock } from '../platform/local-time.js';
import { comingDay, occurrenceAfter, withMoved } from './occurrences.js';
import { currentOccurrence } from './repeats.js';
import type { Task } from './task.entity.js';

/** Moving one occurrence of a repeat that is not the current one. */

export type Unmovable = 'several_a_day' | 'passes_another' | 'too_many';

/** The day that the rule gives to the first occurrence that comes on these days, if any does. */
export function occurrenceWithin(
  task: Task,
  { first, last }: Days,
  zone: string,
): LocalDate | null {
  const current = currentOccurrence(task);
  if (!current) return null;
  const isWithin = (day: LocalDate | null): boolean => day !== null && first <= day && day <= last;
  const reminder = task.remindAt ?? task.remindedAt;
  if (isWithin(current.date) || isWithin(reminder && dateIn(reminder, zone))) return current.date;
  const coming = comingDay(current, first);
  if (isWithin(coming)) return coming;
  return current.repeat.moved?.find(({ date }) => isWithin(date))?.on ?? null;
}

/** Occurrences keep their order, so it has to stay between the days of its neighbours. */
export function moveLaterOccurrence(
  task: Task,
  on: LocalDate,
  to: Pick<Task, 'remindAt' | 'remindOn'>,
  zone: string,
): Task | Unmovable {
  const current = currentOccurrence(task);
  if (!current || !to.remindAt) return task;
  const { repeat } = current;
  if (repeat.currentTime) return 'several_a_day';

  const clock = wallClock(to.remindAt, zone);
  const { date } = clock;
  const time = to.remindOn ? repeat.time : clock.time;
  const others = (repeat.moved ?? []).filter((each) => each.on !== on);
  const next = occurrenceAfter(repeat, on);
  const keepsOrder =
    (date < on ? comingDay(current, date) === on : !next || date < next) &&
    others.every((each) => (each.on < on ? each.date < date : each.date > date));
  if (!keepsOrder) return 'passes_another';
  if (others.length >= MOST_EXCEPTIONS) return 'too_many';

  const isUsual = date === on && time === repeat.time;
  const moved = isUsual ? others : [...others, { on, date, time }];
  return {
    ...task,
    repeat: withMoved(
      repeat,
      moved.sort((a, b) => a.on.localeCompare(b.on)),
    ),
  };
}
