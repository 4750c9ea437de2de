import { elapsed, HOUR } from '../../platform/local-time.js';
import type { Task } from '../../tasks/task.entity.js';
import { matchTitle, onlyNamed } from '../../language/match-title.js';
import {
  isSetback,
  meansOneDay,
  reportsTheDeed,
  subjectOfWhenQuestion,
} from '../../language/patterns/cues.js';
import type { NewTime, Target, TaskDraft } from '../../language/patterns/reading.js';
import type { When } from '../../language/time/when.js';
import { lastMentioned, namedAfterCompletion } from './discussion.js';
import { certainly, IT, moveTo, type Meaning, type Situation } from './situation.js';

/** Reads a request again with the user's tasks in view: "paid rent" is news, or a task done. */

/** For this long after a confirmation, a bare time is a correction to it. */
const CORRECTION_WINDOW = HOUR;
const BETWEEN_NAMES = /,? (?:and|&|\+|n) |, /i;

export function inContext(meaning: Meaning, when: When | null, situation: Situation): Meaning[] {
  const reread = reinterpret(meaning, when, situation) ?? meaning;
  return oneForEachName(reread, situation);
}

function reinterpret(meaning: Meaning, when: When | null, situation: Situation): Meaning | null {
  const { request, isSure } = meaning;
  switch (request.intent) {
    case 'report':
      return asCompletion(request.words, isSure, situation);
    case 'time_only':
      return asCorrection(request.when, situation);
    case 'choice':
      return situation.prompts[0]?.listed[1] ? null : when && asCorrection(when, situation);
    case 'calendar_query':
      return asLookup(subjectOfWhenQuestion(situation.text), situation);
    case 'other':
      return request.draft
        ? asMention(request.draft, when, situation)
        : asLookup(subjectOfWhenQuestion(situation.text), situation);
    case 'add_task': {
      const [draft, another] = request.tasks;
      if (another || !draft.timing) return null;
      return isSure ? asNewDeadline(draft, when, situation) : asMention(draft, when, situation);
    }
    case 'delete_task':
      return asCancellation(request.target, situation);
    case 'defer_task':
      if (takesBackCompletion(request.target, situation)) return certainly({ intent: 'undo' });
      return pointsAtNothing(request.target, situation) ? certainly({ intent: 'ack' }) : null;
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

function asCompletion(words: string, isSure: boolean, situation: Situation): Meaning | null {
  const { matches } = matchTitle(words, situation.openTasks);
  if (matches.length + closeMatches(words, situation.closedTasks).length === 0) {
    const isAboutIt = reportsTheDeed(words) && situation.prompts[0]?.taskIds.length === 1;
    return isAboutIt ? { request: { intent: 'complete_task', target: IT }, isSure: false } : null;
  }
  // "Cancelled the gym" finishes "cancel the gym", but not "gym".
  const [verb = ''] = words.split(' ');
  const isDeed = !isSetback(verb) || closeMatches(verb, matches).length > 0;
  return { request: { intent: 'complete_task', target: named(words) }, isSure: isSure && isDeed };
}

function asCorrection(when: When, { prompts: [latest], now }: Situation): Meaning | null {
  if (!latest?.taskIds.length) return null;
  return { request: moveTo(when), isSure: elapsed(latest.at, now) <= CORRECTION_WINDOW };
}

function asLookup(about: string | null, { openTasks }: Situation): Meaning | null {
  const isListed = about !== null && onlyNamed(about, openTasks).length > 0;
  return isListed ? certainly({ intent: 'list_tasks', about, on: null }) : null;
}

/** A task's name with a time ("garage on Saturday") moves it. Alone, it shows it. */
function asMention(draft: TaskDraft, when: When | null, situation: Situation): Meaning | null {
  if (!draft.timing || !when) return asLookup(draft.title, situation);
  if (onlyNamed(draft.title, situation.openTasks).length === 0) return null;
  const to: NewTime = { by: draft.timing.meaning === 'deadline' ? 'deadline' : 'when', when };
  return certainly({ intent: 'reschedule_task', target: named(draft.title), to });
}

/** A task has one deadline, so "essay due Monday" replaces the essay's. */
function asNewDeadline(draft: TaskDraft, when: When | null, situation: Situation): Meaning | null {
  if (draft.timing?.meaning !== 'deadline' || draft.timing.leadMinutes !== null) return null;
  const [task, another] = onlyNamed(draft.title, situation.openTasks);
  const isSameWork = task?.dueOn && !task.isAppointment && onlyNamed(task.title, [draft])[0];
  return isSameWork && !another ? asMention(draft, when, situation) : null;
}

function asCancellation(target: Target, { openTasks, text }: Situation): Meaning | null {
  const [task, another] = target.by === 'words' ? closeMatches(target.words, openTasks) : [];
  if (!task || another) return null;
  // "Cancel gym tomorrow" must not end the series.
  if (task.repeat && meansOneDay(text)) return certainly({ intent: 'skip_task', target });
  return task.isAppointment ? certainly({ intent: 'delete_task', target }) : null;
}

/** "Wait, not yet", straight after we checked it off. */
function takesBackCompletion(target: Target, situation: Situation): boolean {
  const [task, another] = namedAfterCompletion(situation);
  if (task?.status !== 'done' || another) return false;
  return target.by === 'words'
    ? closeMatches(target.words, [task]).length > 0
    : target.by === 'context';
}

/** "I'm driving" puts nothing off, unless we were talking about a task. */
function pointsAtNothing({ by }: Target, situation: Situation): boolean {
  return by === 'context' && lastMentioned(situation).length === 0;
}

/** "Essay and laundry done" is two requests, unless one title holds both names. */
function oneForEachName(meaning: Meaning, { openTasks }: Situation): Meaning[] {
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
