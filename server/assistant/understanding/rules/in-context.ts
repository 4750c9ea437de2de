import { matchTitle, onlyNamed } from '../../../language/match-title.js';
import {
  isSetback,
  meansOneDay,
  reportsTheDeed,
  subjectOfWhenQuestion,
} from '../../../language/patterns/cues.js';
import type { NewTime, Target, TaskDraft } from '../../../language/patterns/reading.js';
import type { When } from '../../../language/time/when.js';
import { elapsed, HOUR } from '../../../platform/local-time.js';
import type { Task } from '../../../tasks/task.entity.js';
import { lastMentioned, namedAfterCompletion } from '../../dialogue/focus.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import { certainly, IT, moveTo, type Meaning } from './meaning.js';

/** Reads a request again with the user's tasks in view: "paid rent" is news, or a task done. */

/** For this long after a confirmation, a bare time is a correction to it. */
const CORRECTION_WINDOW = HOUR;
const BETWEEN_NAMES = /,? (?:and|&|\+|n) |, /i;

export function inContext(meaning: Meaning, when: When | null, context: TurnContext): Meaning[] {
  const reread = reinterpret(meaning, when, context) ?? meaning;
  return oneForEachName(reread, context);
}

function reinterpret(meaning: Meaning, when: When | null, context: TurnContext): Meaning | null {
  const { request, isSure } = meaning;
  switch (request.intent) {
    case 'report':
      return asCompletion(request.words, isSure, context);
    case 'time_only':
      return asCorrection(request.when, context);
    case 'choice':
      return context.prompts[0]?.listed[1] ? null : when && asCorrection(when, context);
    case 'calendar_query':
      return asLookup(subjectOfWhenQuestion(context.text), context);
    case 'other':
      return request.draft
        ? asMention(request.draft, when, context)
        : asLookup(subjectOfWhenQuestion(context.text), context);
    case 'add_task': {
      const [draft, another] = request.tasks;
      if (another || !draft.timing) return null;
      return isSure ? asNewDeadline(draft, when, context) : asMention(draft, when, context);
    }
    case 'delete_task':
      return asCancellation(request.target, context);
    case 'defer_task':
      if (takesBackCompletion(request.target, context)) return certainly({ intent: 'undo' });
      return pointsAtNothing(request.target, context) ? certainly({ intent: 'ack' }) : null;
    default:
      return null;
  }
}

function named(words: string): Target {
  return { by: 'words', words, on: null };
}

function closeMatches(words: string, tasks: readonly Task[]): Task[] {
  const { matches, strong } = matchTitle(words, tasks);
  return strong ? matches : [];
}

function asCompletion(words: string, isSure: boolean, context: TurnContext): Meaning | null {
  const { matches } = matchTitle(words, context.openTasks);
  if (matches.length + closeMatches(words, context.closedTasks).length === 0) {
    const isAboutIt = reportsTheDeed(words) && context.prompts[0]?.taskIds.length === 1;
    return isAboutIt ? { request: { intent: 'complete_task', target: IT }, isSure: false } : null;
  }
  // "Cancelled the gym" finishes "cancel the gym", but not "gym".
  const [verb = ''] = words.split(' ');
  const isDeed = !isSetback(verb) || closeMatches(verb, matches).length > 0;
  return { request: { intent: 'complete_task', target: named(words) }, isSure: isSure && isDeed };
}

function asCorrection(when: When, { prompts: [latest], now }: TurnContext): Meaning | null {
  if (!latest?.taskIds.length) return null;
  return { request: moveTo(when), isSure: elapsed(latest.at, now) <= CORRECTION_WINDOW };
}

function asLookup(about: string | null, { openTasks }: TurnContext): Meaning | null {
  const isListed = about !== null && onlyNamed(about, openTasks).length > 0;
  return isListed ? certainly({ intent: 'list_tasks', about, on: null }) : null;
}

/** A task's name with a time ("garage on Saturday") moves it. Alone, it shows it. */
function asMention(draft: TaskDraft, when: When | null, context: TurnContext): Meaning | null {
  if (!draft.timing || !when) return asLookup(draft.title, context);
  if (onlyNamed(draft.title, context.openTasks).length === 0) return null;
  const to: NewTime = { by: draft.timing.meaning === 'deadline' ? 'deadline' : 'when', when };
  return certainly({ intent: 'reschedule_task', target: named(draft.title), to });
}

/** A task has one deadline, so "essay due Monday" replaces the essay's. */
function asNewDeadline(draft: TaskDraft, when: When | null, context: TurnContext): Meaning | null {
  if (draft.timing?.meaning !== 'deadline' || draft.timing.leadMinutes !== null) return null;
  const [task, another] = onlyNamed(draft.title, context.openTasks);
  const isSameWork = task?.dueOn && !task.isAppointment && onlyNamed(task.title, [draft])[0];
  return isSameWork && !another ? asMention(draft, when, context) : null;
}

function asCancellation(target: Target, { openTasks, text }: TurnContext): Meaning | null {
  const [task, another] = target.by === 'words' ? closeMatches(target.words, openTasks) : [];
  if (!task || another) return null;
  // "Cancel gym tomorrow" must not end the series.
  if (task.repeat && meansOneDay(text)) return certainly({ intent: 'skip_task', target });
  return task.isAppointment ? certainly({ intent: 'delete_task', target }) : null;
}

/** "Wait, not yet", straight after we checked it off. */
function takesBackCompletion(target: Target, context: TurnContext): boolean {
  const [task, another] = namedAfterCompletion(context);
  if (task?.status !== 'done' || another) return false;
  return target.by === 'words'
    ? closeMatches(target.words, [task]).length > 0
    : target.by === 'context';
}

/** "I'm driving" puts nothing off, unless we were talking about a task. */
function pointsAtNothing({ by }: Target, context: TurnContext): boolean {
  return by === 'context' && lastMentioned(context).length === 0;
}

/** "Essay and laundry done" is two requests, unless one title holds both names. */
function oneForEachName(meaning: Meaning, { openTasks }: TurnContext): Meaning[] {
  const { request } = meaning;
  if (!('target' in request) || request.target.by !== 'words') return [meaning];
  const { target } = request;
  const names = target.words.split(BETWEEN_NAMES);
  const holdsAll = (task: Task): boolean =>
    names.every((name) => closeMatches(name, [task]).length > 0);
  const isListed = (name: string): boolean => closeMatches(name, openTasks).length > 0;
  if (names.length === 1 || openTasks.some(holdsAll) || !names.some(isListed)) return [meaning];
  return names.map((words) => ({
    ...meaning,
    request: { ...request, target: { ...target, words } },
  }));
}
