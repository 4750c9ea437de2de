import type { Days, Weekday } from '../../../../common/contracts/local-time.js';
import { daysOf, namedDays, whenIn } from '../../../language/patterns/mentions.js';
import type { TargetedRequest } from '../../../language/patterns/reading.js';
import { combine, findTimes } from '../../../language/time/find-times.js';
import { pastDays } from '../../../language/time/past-days.js';
import type { Moment } from '../../../language/time/when.js';
import { addDays, dateIn } from '../../../platform/local-time.js';
import { idsOf } from '../../../scheduler/wording/fit.js';
import { occurrenceAfter } from '../../../tasks/occurrences.js';
import { wakingDay } from '../../../tasks/record.js';
import type { Task } from '../../../tasks/task.entity.js';
import type { CommandCall } from '../../commands/registry.js';
import { stockReply } from '../../commands/talk/stock-reply.js';
import { minutesIn } from '../../commands/tasks/start-task.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import { guessed } from '../interpretation.js';
import { meansOneDay } from './cues.js';
import { newTiming, snoozeTiming } from './new-timing.js';
import { moveOf, pointsAhead, type Move } from './repeat-moves.js';
import type { Found } from './targets.js';

/** "All done" after a long list would close tasks they never saw, where other people see it. */
const MOST_CLOSED_ELSEWHERE_UNASKED = 5;

const OTHER_DAY =
  /\b(?:for|until|till?|next|due|is|it's|its|by|before)(?: \w+)? (?:\w+day|the \d|\w+ \d)|(?<!yester)day'?s\b/i;

const FOR_ONE_TASK = new Set(['start_task', 'keep_on', 'rename_task', 'stuck']);

/** What to do about a request once its tasks are found. A guess becomes a question. */
export function commandFor(
  request: TargetedRequest,
  { tasks, certainty }: Found,
  context: TurnContext,
): CommandCall {
  const { intent } = request;
  const [first] = tasks;
  if (!first) return { command: 'task_not_found', words: null };
  const taskIds = idsOf(tasks);
  const askWhich: CommandCall = { command: 'ask_which_task', taskIds, request };
  // "Not yet" is true of all that we asked about, and changes none of them.
  const needsOne = certainty === 'one_of' ? intent !== 'defer_task' : FOR_ONE_TASK.has(intent);
  if (needsOne && tasks.length > 1) return askWhich;

  const isSure = certainty === 'sure';
  switch (intent) {
    case 'complete_task': {
      const today = wakingDay(context.now, context.zone);
      const on = pastDays(context.text, today, context)?.last ?? today;
      // In "paid Friday's rent" and "booked it for Monday" the day is not when it was done.
      const isBackdated = on < today && !OTHER_DAY.test(context.text);
      const call: CommandCall = { command: 'complete_tasks', taskIds, ...(isBackdated && { on }) };
      const isMany = tasks.filter(({ source }) => source).length > MOST_CLOSED_ELSEWHERE_UNASKED;
      return isSure && !isMany ? call : guessed(call);
    }
    case 'delete_task': {
      const call: CommandCall = { command: 'drop_tasks', taskIds };
      return isSure ? call : guessed(call);
    }
    case 'defer_task':
      return { command: 'defer_tasks', taskIds };
    case 'start_task':
    case 'stuck': {
      const minutes = intent === 'stuck' ? null : minutesIn(context.text, context);
      return {
        command: 'start_task',
        taskId: first.id,
        firstStep: intent === 'stuck',
        ...(minutes && { minutes }),
      };
    }
    case 'reopen_task':
      return { command: 'reopen_task', words: first.title };
    case 'keep_on':
      return { command: 'keep_on', taskId: first.id };
    case 'skip_task': {
      if (!isSure) return askWhich;
      const isQuietDay =
        meansOneDay(context.text) && tasks.every((task) => comesUpToday(task, context));
      if (!isQuietDay) return { command: 'skip_tasks', taskIds, ...daysToSkip(context) };
      const when = whenIn('tomorrow', context);
      return moving(tasks, true, (task) => ({
        timing: when && newTiming(task, { by: 'when', when }, context),
      }));
    }
    case 'rename_task':
      return isSure ? { command: 'rename_task', taskId: first.id, title: request.title } : askWhich;
    case 'snooze_task': {
      const { minutes } = request;
      return moving(tasks, isSure, (task) =>
        minutes && pointsAhead(task, context)
          ? moveOf(task, { by: 'shift', minutes }, context)
          : { timing: snoozeTiming(task, minutes, context) },
      );
    }
    case 'reschedule_task': {
      const { to } = request;
      if (!to) return { command: 'ask_time', taskIds };
      return moving(tasks, isSure, (task) => moveOf(task, to, context));
    }
  }
}

/** "Friday's", "next week", "until Monday", "Tuesday and Thursday". */
function daysToSkip(context: TurnContext): { on: Days | null; weekdays?: Weekday[] } {
  const mentions = findTimes(context.text, context);
  const when = combine(mentions, context);
  const weekdays = when?.repeat?.weekdays;
  if (when && weekdays) return { on: daysOf(when), weekdays };
  const on = namedDays(when);
  const end = mentions.find(({ preposition }) => /until|through/.test(preposition ?? ''));
  if (!on || !end) return { on };
  const first = end === mentions[0] ? dateIn(context.now, context.zone) : on.first;
  const last = end.preposition === 'until' ? addDays(end.when.date, -1) : daysOf(end.when).last;
  return { on: { first, last: last < first ? first : last } };
}

/** For "don't remind me about it today". A repeat has an occurrence to skip instead. */
function comesUpToday({ repeat, remindAt, isAppointment }: Task, { now, zone }: Moment): boolean {
  return !repeat && !isAppointment && (!remindAt || dateIn(remindAt, zone) === dateIn(now, zone));
}

/** Moving today's pills to Friday would silence every day in between. */
function leapsOccurrences({ repeat, occurrenceOn }: Task, { timing, on }: Move): boolean {
  if (on && occurrenceOn && on.first > occurrenceOn) return false;
  if (!repeat || !occurrenceOn || !timing || timing.repeat) return false;
  if (repeat.cadence.afterDone) return false;
  return (occurrenceAfter(repeat, occurrenceOn) ?? timing.date) < timing.date;
}

function moving(tasks: Task[], isSure: boolean, moveFor: (task: Task) => Move): CommandCall {
  const moves = tasks.flatMap((task) => {
    const { timing, ...which } = moveFor(task);
    return timing ? [{ taskId: task.id, timing, ...which }] : [];
  });
  if (moves.length === 0) return stockReply('no_appointment_time');
  const call: CommandCall = { command: 'move_tasks', moves };
  const isLeap = tasks.some((task) => leapsOccurrences(task, moveFor(task)));
  return isSure && !isLeap ? call : guessed(call);
}
