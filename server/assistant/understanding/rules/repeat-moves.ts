import type { Days, LocalDate, LocalTime } from '../../../../common/contracts/local-time.js';
import { tidyCadence, type Repeat } from '../../../../common/contracts/repeat.js';
import { daysOf, isPossessive, namedDays } from '../../../language/patterns/mentions.js';
import { normalise } from '../../../language/patterns/normalise.js';
import { anywhere } from '../../../language/patterns/pattern.js';
import type { NewTime } from '../../../language/patterns/reading.js';
import { inWeekOf } from '../../../language/time/calendar.js';
import { findTimes } from '../../../language/time/find-times.js';
import type { Timing } from '../../../language/timing.js';
import { instantAt, weekdayOf } from '../../../platform/local-time.js';
import { minutesApart } from '../../../profiles/daily-schedule.js';
import { occurrenceWithin } from '../../../tasks/move-occurrence.js';
import { occurrenceAfter } from '../../../tasks/occurrences.js';
import type { Task } from '../../../tasks/task.entity.js';
import { isUnderWay } from '../../../tasks/transitions.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import { newTiming } from './new-timing.js';

/** Whether a move is of one occurrence or of the series, and what the series keeps. */

export interface Move {
  timing: Timing | null;
  on?: Days;
}

const ONCE = anywhere`this (?:once|time|one)|just once|next one|(?:just|only) (?:for )?this \w+|todays|tonights`;
const SCOPE_APART =
  /(?:^|[,.] ?)(?:but )?((?:just|only) (?:for )?(?:today|tonight|tomorrow|this \w+)|(?:today|tonight|tomorrow) only)(?:[,.!]|$)/i;
const ONLY_BEFORE = /\b(?:just|only)(?: for| on)? $/i;
const ONLY_AFTER = /^ only\b/i;
const TO_A_WEEKDAY = anywhere`to (?:mon|tue|wed|thu|fri|sat|sun)\w*`;
const ENDLESS = anywhere`forever|for good|indefinitely|no end|never end\w*`;

export function moveOf(task: Task, to: NewTime, context: TurnContext): Move {
  const { repeat, occurrenceOn } = task;
  const timing = newTiming(task, to, context);
  if (!repeat || !occurrenceOn) return { timing };
  const text = normalise(context.text);
  if (to.by === 'when' && to.when.repeat)
    return { timing: timing && keepingUnsaid(repeat, timing, text, context) };

  const on = daysPointedAt(text, context) ?? dayRetimed(task, to);
  if (!on && !ONCE.test(text)) return { timing };
  const day = (on && occurrenceWithin(task, on, context.zone)) ?? occurrenceOn;
  const isCurrent = day === occurrenceOn;
  const { date, time } = repeat.moved?.find((each) => each.on === day) ?? { ...repeat, date: day };
  // As a task of its own, so that a bare time is not taken for the series'.
  const alone = {
    ...task,
    repeat: null,
    remindAt: isCurrent ? task.remindAt : instantAt(date, time ?? '12:00', context.zone),
    remindOn: time ? null : isCurrent ? task.remindOn : date,
  };
  const wanted = atNearerHour(on && TO_A_WEEKDAY.test(text) ? inThatWeek(to, day) : to, time);
  return { timing: newTiming(alone, wanted, context), ...(on && { on }) };
}

/** For tonight's at 9, "11" is in the evening, although the morning's comes first. */
function atNearerHour(to: NewTime, usual: LocalTime | null): NewTime {
  if (to.by !== 'when' || !usual) return to;
  const { time, otherTime } = to.when;
  const isLaterNearer =
    time &&
    otherTime &&
    otherTime > time &&
    minutesApart(otherTime, usual) < minutesApart(time, usual);
  return isLaterNearer ? { ...to, when: { ...to.when, time: otherTime, otherTime: null } } : to;
}

/** "Push Friday's back an hour" is no snooze of the one that is waiting. */
export function pointsAhead(task: Task, context: TurnContext): boolean {
  const on = daysPointedAt(normalise(context.text), context);
  return on !== null && task.occurrenceOn !== null && on.first > task.occurrenceOn;
}

/** In "just today, make it 11" the reader sees two parts, and the first belongs to the second. */
export function withItsScope(words: string, text: string): string {
  const scope = SCOPE_APART.exec(text)?.[1];
  return scope && !words.includes(scope) ? `${scope}, ${words}` : words;
}

/** "Next week's, to Friday" is that week's Friday. */
function inThatWeek(to: NewTime, day: LocalDate): NewTime {
  if (to.by !== 'when') return to;
  const date = inWeekOf(day, weekdayOf(to.when.date));
  return date > to.when.date ? { ...to, when: { ...to.when, date } } : to;
}

/** "Friday's", "just for today", "this week only". */
function daysPointedAt(text: string, context: TurnContext): Days | null {
  const pointer = findTimes(text, context).find((mention) => {
    const { start, end, when } = mention;
    const isOnly = ONLY_BEFORE.test(text.slice(0, start)) || ONLY_AFTER.test(text.slice(end));
    const isNewDay = /\bto /i.test(text.slice(Math.max(0, start - 4), start + 3)) && !when.time;
    return when.namesDay && (isPossessive(text, mention) || (isOnly && !isNewDay));
  });
  return pointer ? daysOf(pointer.when) : null;
}

/** For a daily task, "7pm on Friday" is Friday's, since the next one cannot pass the days between. */
function dayRetimed(task: Task, to: NewTime): Days | null {
  const { repeat, occurrenceOn } = task;
  const days = to.by === 'when' && to.when.time ? namedDays(to.when) : null;
  if (!days || !repeat || !occurrenceOn || repeat.cadence.afterDone || isUnderWay(task))
    return null;
  const next = occurrenceAfter(repeat, occurrenceOn);
  return next && next < days.first ? days : null;
}

/** "Make it every weekday" keeps the end and the skipped days, and "every 3 hours" keeps the hours. */
function keepingUnsaid(
  { cadence, time }: Repeat,
  timing: Timing,
  text: string,
  context: TurnContext,
): Timing {
  const { repeat } = timing;
  if (!repeat) return timing;
  const keepsEnd = !repeat.until && !repeat.times && !ENDLESS.test(text);
  const namesHours = findTimes(text, context).some(
    ({ parts }) => parts.clock ?? parts.lastClock ?? parts.dayPart ?? parts.perDay ?? parts.lasts,
  );
  const keepsHours = cadence.everyMinutes && repeat.everyMinutes && !namesHours;
  return {
    ...timing,
    ...(keepsHours && { time }),
    repeat: tidyCadence({
      ...repeat,
      except: repeat.except ?? cadence.except,
      ...(keepsEnd && { until: cadence.until, times: cadence.times }),
      ...(keepsHours && { lastTime: cadence.lastTime }),
    }),
  };
}
