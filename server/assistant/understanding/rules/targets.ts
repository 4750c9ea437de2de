import { matchTitle, onlyNamed } from '../../../language/match-title.js';
import type { Target, TargetedRequest } from '../../../language/patterns/reading.js';
import { dateIn, wallClock } from '../../../platform/local-time.js';
import { minutesApart } from '../../../profiles/daily-schedule.js';
import { isDose } from '../../../tasks/doses.js';
import { fallsWithin, isUndated, movableToday } from '../../../tasks/task-days.js';
import type { Task } from '../../../tasks/task.entity.js';
import { byUrgency } from '../../../tasks/transitions.js';
import {
  atPositions,
  lastList,
  lastMentioned,
  namedAfterCompletion,
  underDiscussion,
} from '../../dialogue/focus.js';
import {
  openWithIds,
  tasksWithIds,
  todayIn,
  type TurnContext,
} from '../../dialogue/turn-context.js';

/** Works out which tasks a text is pointing at. */

export interface Found {
  tasks: Task[];
  /** `sure`: all of these. `likely`: all of these, but check. `one_of`: ask which. */
  certainty: 'sure' | 'likely' | 'one_of';
}

type TaskIntent = TargetedRequest['intent'];
type TargetBy<Kind> = Extract<Target, { by: Kind }>;

const MOST_CHOICES = 5;

/** `handled` are the tasks that earlier parts of the same text have dealt with. */
export function findTarget(
  request: TargetedRequest,
  context: TurnContext,
  handled: readonly Task[],
): Found {
  const found = pointedAt(request, context, handled);
  const [first] = found.tasks;
  const isOneMedicine = found.tasks.every((task) => isDose(task) && task.title === first?.title);
  return found.certainty === 'one_of' && isOneMedicine && request.intent === 'complete_task'
    ? sure([nearestDose(found.tasks, context)])
    : found;
}

/** Of the 8 o'clock dose and the 1 o'clock, "took my meds" is the one whose time is nearer. */
function nearestDose(doses: Task[], { now, zone }: TurnContext): Task {
  const { time } = wallClock(now, zone);
  const distance = ({ repeat }: Task): number => minutesApart(repeat?.time ?? time, time);
  return doses.reduce((best, dose) => (distance(dose) < distance(best) ? dose : best));
}

function pointedAt(
  { intent, target }: TargetedRequest,
  context: TurnContext,
  handled: readonly Task[],
): Found {
  const { openTasks } = context;
  switch (target.by) {
    case 'context':
      return fromContext(intent, context);
    case 'words':
      if (target.found)
        return {
          tasks: tasksWithIds(target.found.ids, context),
          certainty: target.found.certainty,
        };
      return byWords(target, intent, context);
    case 'numbers':
      return sure(atPositions(target.numbers, lastList(context), context));
    case 'time':
      return byTime(target, context);
    case 'all':
    case 'rest': {
      const others = { ...context, openTasks: openTasks.filter((t) => !handled.includes(t)) };
      const listed = target.by === 'rest' ? openWithIds(lastList(context), others) : [];
      const named = listed.length > 0 ? listed : waitingOn(others);
      // In "not yet, give me an hour on both", they are the ones just put off.
      if (target.by === 'all' && named.length === 0 && handled.length > 1)
        return sure([...handled]);
      return everything(intent, named, others);
    }
    case 'list':
      return likely([...openTasks]);
    case 'newest':
      return sure(openTasks.slice(-1));
    case 'next': {
      const timed = openTasks.filter(({ remindAt }) => remindAt);
      return sure(timed.sort(byUrgency).slice(0, 1));
    }
  }
}

export function sure(tasks: Task[]): Found {
  return { tasks, certainty: 'sure' };
}

export function likely(tasks: Task[]): Found {
  return { tasks, certainty: 'likely' };
}

export function oneOf(tasks: Task[], ifOnlyOne: Found['certainty']): Found {
  return {
    tasks: tasks.slice(0, MOST_CHOICES),
    certainty: tasks.length > 1 ? 'one_of' : ifOnlyOne,
  };
}

function fromContext(intent: TaskIntent, context: TurnContext): Found {
  const isCompleting = intent === 'complete_task';
  // A second "done" is most likely the first one again.
  const justNamed = isCompleting ? namedAfterCompletion(context) : [];
  if (justNamed.some(({ remindedAt }) => remindedAt)) return oneOf(justNamed, 'likely');
  if (justNamed.length > 0) return sure(justNamed);

  const discussed = underDiscussion(isCompleting, context);
  // A bare "done" is seldom the whole goal.
  const certainty = (tasks: Task[]): Found['certainty'] =>
    isCompleting && tasks[0]?.kind === 'goal' ? 'likely' : 'sure';
  if (discussed.length > 0) return oneOf(discussed, certainty(discussed));

  const stillOpen = lastMentioned(context);
  if (stillOpen.length > 0) return oneOf(stillOpen, certainty(stillOpen));

  const waiting = context.openTasks.filter(({ remindedAt }) => remindedAt);
  return oneOf((waiting.length > 0 ? waiting : [...context.openTasks]).sort(byUrgency), 'likely');
}

/** What "both" or "all" means: those we spoke of, with any other reminder of today's that is unanswered. */
function waitingOn(context: TurnContext): Task[] {
  const { openTasks, prompts, zone, now } = context;
  const discussed = underDiscussion(true, context);
  if (prompts[0]?.kind === 'reply') return discussed;
  const today = dateIn(now, zone);
  const reminded = openTasks.filter(
    ({ remindedAt }) => remindedAt && dateIn(remindedAt, zone) === today,
  );
  return [...new Set([...discussed, ...reminded])];
}

/** "Everything" is today's business. It reaches a later day's task only after a question. */
function everything(intent: TaskIntent, named: Task[], context: TurnContext): Found {
  const { openTasks, prompts, previousIntent, zone, now } = context;
  const wereOffered = prompts[0]?.ask === 'which' || previousIntent === 'add_task';
  if (wereOffered && named.length > 1) return sure(named);
  if (intent === 'delete_task') return likely(named.length > 1 ? named : [...openTasks]);

  const isLoose = (task: Task): boolean => task.kind === 'task' && isUndated(task);
  const isCurrent = (task: Task): boolean =>
    isLoose(task) || fallsWithin(task, todayIn(context), zone, now);
  if (intent === 'reschedule_task') {
    if (
      named.length > 1 &&
      named.every(({ remindedAt }) => remindedAt) &&
      /\b(?:both|two|three)\b/i.test(context.text)
    )
      return sure(named);
    const undated = (named.length > 1 ? named : openTasks).filter(isLoose);
    const movable = [...new Set([...movableToday(openTasks, zone, now), ...undated])];
    return movable.length > 0 ? sure(movable) : likely(named);
  }
  if (named.length === 1) return sure(named);
  if (named.length > 1) return named.every(isCurrent) ? sure(named) : likely(named);
  const current = openTasks.filter(isCurrent);
  return likely(current.length > 0 ? current : [...openTasks]);
}

function byWords(
  { words, on }: TargetBy<'words'>,
  intent: TaskIntent,
  context: TurnContext,
): Found {
  const { openTasks, closedTasks, zone, now } = context;
  const isCompleting = intent === 'complete_task';
  const { matches, strong: isClose } = matchTitle(words, openTasks);
  // "The essay outline" holds all of "essay", and is still not it.
  const strong = isClose && (!isCompleting || onlyNamed(words, matches).length > 0);
  const finished = matchTitle(words, isCompleting ? closedTasks : []);
  if (finished.strong && !strong) return sure(finished.matches.slice(0, 1));

  const onDay = matches.filter((task) => on && fallsWithin(task, on, zone, now));
  // Of the morning pills and the evening pills, "took my pills" is the one we are waiting on.
  const waiting = strong && isCompleting ? matches.filter(({ remindedAt }) => remindedAt) : [];
  const narrowed = [onDay, waiting].find((tasks) => tasks.length > 0) ?? matches;
  return oneOf(narrowed, strong ? 'sure' : 'likely');
}

function byTime({ on, time }: TargetBy<'time'>, { openTasks, zone, now }: TurnContext): Found {
  const isAtTime = ({ remindAt, remindedAt, dueAt }: Task): boolean =>
    !time || [remindAt, remindedAt, dueAt].some((at) => at && wallClock(at, zone).time === time);
  const tasks = openTasks.filter((task) => fallsWithin(task, on, zone, now) && isAtTime(task));
  return tasks.length > 1 ? likely(tasks) : sure(tasks);
}
