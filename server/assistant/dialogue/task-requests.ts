import { occurrenceAfter } from '../../tasks/occurrences.js';
import type { Task } from '../../tasks/task.entity.js';
import type { Timing } from '../../language/timing.js';
import type { Action } from '../actions/action.js';
import { remark } from '../outcome.js';
import { namedDays, whenIn } from '../../language/patterns/mentions.js';
import { newTiming, snoozeTiming } from './new-timing.js';
import { ifConfirmed, type Pending } from './pending.js';
import type { Situation, Step, TargetedRequest } from './situation.js';
import type { Found } from './targets.js';

/** "All done" after a long list would close tasks they never saw, where other people see it. */
const MOST_CLOSED_ELSEWHERE_UNASKED = 5;

const FOR_ONE_TASK = new Set(['start_task', 'keep_on', 'rename_task', 'stuck']);

/** What to do about a request once its tasks are found. A guess becomes a question. */
export function stepFor(
  request: TargetedRequest,
  { tasks, certainty }: Found,
  situation: Situation,
): Step {
  const { intent } = request;
  const [first] = tasks;
  if (!first) return { type: 'not_found', words: null };
  const askWhich: Step = { type: 'ask_which', tasks, pending: { request } satisfies Pending };
  // "Not yet" is true of all that we asked about, and changes none of them.
  const needsOne = certainty === 'one_of' ? intent !== 'defer_task' : FOR_ONE_TASK.has(intent);
  if (needsOne && tasks.length > 1) return askWhich;

  const isSure = certainty === 'sure';
  const taskIds = tasks.map(({ id }) => id);
  const confirmed = (type: 'confirm_done' | 'confirm_drop', action: Action): Step =>
    isSure ? action : { type, tasks, pending: ifConfirmed(action) };

  switch (intent) {
    case 'complete_task': {
      const action: Action = { action: 'complete_tasks', taskIds };
      return tasks.filter(({ source }) => source).length > MOST_CLOSED_ELSEWHERE_UNASKED
        ? { type: 'confirm_done', tasks, pending: ifConfirmed(action) }
        : confirmed('confirm_done', action);
    }
    case 'delete_task':
      return confirmed('confirm_drop', { action: 'drop_tasks', taskIds });
    case 'defer_task':
      return { action: 'defer_tasks', taskIds };
    case 'start_task':
    case 'stuck':
      return { action: 'start_task', taskId: first.id, firstStep: intent === 'stuck' };
    case 'keep_on':
      return { action: 'keep_on', taskId: first.id };
    case 'skip_task':
      return isSure ? skipStep(tasks, situation) : askWhich;
    case 'rename_task':
      return isSure ? { action: 'rename_task', taskId: first.id, title: request.title } : askWhich;
    case 'snooze_task':
      return moveStep(tasks, isSure, (task) => snoozeTiming(task, request.minutes, situation));
    case 'reschedule_task': {
      const { to } = request;
      if (!to) return { type: 'ask_time', tasks, past: false };
      return moveStep(tasks, isSure, (task) => newTiming(task, to, situation));
    }
  }
}

/** Only the next occurrence can be skipped, so "skip Friday" must not skip today's. */
function skipStep(tasks: Task[], situation: Situation): Step {
  const days = namedDays(whenIn(situation.text, situation));
  const isElsewhere = ({ occurrenceOn }: Task): boolean =>
    !!days && !!occurrenceOn && (occurrenceOn < days.first || occurrenceOn > days.last);
  return tasks.some(isElsewhere)
    ? { type: 'not_skipped', tasks }
    : { action: 'skip_tasks', taskIds: tasks.map(({ id }) => id) };
}

/** Moving today's pills to Friday would silence every day in between. */
function leapsOccurrences({ repeat, occurrenceOn }: Task, timing: Timing | null): boolean {
  if (!repeat || !occurrenceOn || !timing || timing.repeat) return false;
  return occurrenceAfter(repeat, occurrenceOn) < timing.date;
}

function moveStep(tasks: Task[], isSure: boolean, timingFor: (task: Task) => Timing | null): Step {
  const moves = tasks.flatMap((task) => {
    const timing = timingFor(task);
    return timing ? [{ taskId: task.id, timing }] : [];
  });
  const [first] = moves;
  if (!first) return remark('no_appointment_time');

  const action: Action = { action: 'move_tasks', moves };
  if (isSure && !tasks.some((task) => leapsOccurrences(task, timingFor(task)))) return action;
  const { date, time } = first.timing;
  const isOneTime = moves.every(({ timing }) => timing.time === time);
  return {
    type: 'confirm_move',
    tasks,
    date,
    time: isOneTime ? time : null,
    pending: ifConfirmed(action),
  };
}
