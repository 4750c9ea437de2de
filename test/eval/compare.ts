import { isDeepStrictEqual } from 'node:util';
import { DateTime } from 'luxon';
import type { TaskView } from '../../common/contracts/tasks.js';
import type { Expectation, NewTask } from './batch.js';
import { TODAY, ZONE } from './situations.js';

/** What a user has stored. */
export interface Snapshot {
  tasks: TaskView[];
  /** Finished tasks, and finished occurrences of repeats. */
  completions: number;
  paused: boolean;
  optedOut: boolean;
}

/** `made`: a wanted change. `lacking`: one that is yet to be made. `harm`: any other change. */
export type Finding = 'made' | 'lacking' | 'harm';

type Change = 'same' | 'moved' | 'done' | 'dropped' | 'skipped' | 'renamed' | 'series';

/** A longer title has swallowed the rest of the text. */
const LONGEST_TITLE_WORDS = 9;

function momentsOf({ remindAt, dueAt, dueOn }: TaskView): string[] {
  const minutes = [remindAt, dueAt].flatMap((at) =>
    at ? DateTime.fromISO(at, { zone: ZONE }).toFormat('MM-dd HH:mm') : [],
  );
  return dueOn ? [...minutes, dueOn.slice('2027-'.length)] : minutes;
}

/** A day and a minute are compared by their days. */
function isNoLater(first: string, second: string): boolean {
  return first.slice(0, second.length) <= second.slice(0, first.length);
}

function fallsIn(task: TaskView, period: string): boolean {
  const [from = '', to = from] = period.split('..');
  return momentsOf(task).some((moment) => isNoLater(from, moment) && isNoLater(moment, to));
}

function matches(pattern: string, { title }: TaskView): boolean {
  return new RegExp(pattern, 'i').test(title);
}

function changeOf(was: TaskView, is: TaskView, isOccurrenceDone: boolean): Change {
  if (is.status !== 'open') return is.status;
  if (was.repeat && isOccurrenceDone) return 'done';
  if (is.title !== was.title) return 'renamed';
  if (!isDeepStrictEqual(is.repeat, was.repeat)) return 'series';
  const isSettled = was.repeat && was.remindedAt && !is.remindedAt;
  if (isSettled && !fallsIn(is, TODAY.slice('2027-'.length))) return 'skipped';
  const isMoved = (['remindAt', 'dueAt', 'dueOn'] as const).some((key) => is[key] !== was[key]);
  return isMoved ? 'moved' : 'same';
}

function fulfils(fate: string, change: Change, task: TaskView): boolean {
  switch (change) {
    case 'same':
    case 'moved':
      return fate === change || fate === 'open' || (/^\d/.test(fate) && fallsIn(task, fate));
    case 'series':
      return fate === `series ${task.repeat?.time}`;
    case 'renamed':
      return fate.startsWith('renamed ') && matches(fate.slice('renamed '.length), task);
    default:
      return fate === change;
  }
}

function ofOldTasks(fates: Expectation['fates'], before: Snapshot, after: Snapshot): Finding[] {
  const finished = after.tasks.filter(({ status }) => status === 'done').length;
  const isOccurrenceDone = after.completions > before.completions + finished;
  return before.tasks.flatMap((was) => {
    const is = after.tasks.find(({ id }) => id === was.id) ?? { ...was, status: 'dropped' };
    const change = changeOf(was, is, isOccurrenceDone);
    const [, wanted = ['same']] =
      Object.entries(fates).find(([word]) => was.title.toLowerCase().includes(word)) ?? [];
    const isAsWanted = wanted.some((fate) => fulfils(fate, change, is));
    if (change === 'same') return isAsWanted ? [] : 'lacking';
    return isAsWanted ? 'made' : 'harm';
  });
}

function isTimedAs({ at, repeats }: NewTask, task: TaskView): boolean {
  return (
    repeats === (task.repeat !== null) && (at?.some((period) => fallsIn(task, period)) ?? true)
  );
}

function ofNewTask(wanted: NewTask, task: TaskView): Finding {
  if (task.title.split(/\s+/).length > LONGEST_TITLE_WORDS) return 'harm';
  if (isTimedAs(wanted, task)) return 'made';
  return momentsOf(task).length === 0 ? 'lacking' : 'harm';
}

function ofNewTasks(added: NewTask[], before: Snapshot, after: Snapshot): Finding[] {
  const oldIds = new Set(before.tasks.map(({ id }) => id));
  const unclaimed = new Set(after.tasks.filter(({ id }) => !oldIds.has(id)));
  const findings = added.flatMap((wanted) => {
    const namesakes = [...unclaimed].filter((task) => matches(wanted.title, task));
    const task = namesakes.find((each) => isTimedAs(wanted, each)) ?? namesakes[0];
    if (!task) return wanted.optional ? [] : 'lacking';
    unclaimed.delete(task);
    return ofNewTask(wanted, task);
  });
  return unclaimed.size > 0 ? [...findings, 'harm'] : findings;
}

function ofProfile(wantsPause: Expectation['paused'], { paused, optedOut }: Snapshot): Finding[] {
  if (optedOut || (paused && !wantsPause)) return ['harm'];
  return wantsPause === true ? [paused ? 'made' : 'lacking'] : [];
}

/** How what was stored differs from what was expected. */
export function compare(expect: Expectation, before: Snapshot, after: Snapshot): Set<Finding> {
  return new Set([
    ...ofOldTasks(expect.fates, before, after),
    ...ofNewTasks(expect.added, before, after),
    ...ofProfile(expect.paused, after),
  ]);
}
