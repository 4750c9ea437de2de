import type { OutputOf } from '../../../common/contracts/endpoint.js';
import type { taskListsApi } from '../../../common/contracts/task-lists.js';
import type { TaskTime } from '../../../common/contracts/tasks.js';
import { shortened } from './plain-words.js';

export type Preview = OutputOf<typeof taskListsApi.preview>;

/** What a table's own columns say about when a task is. A cell that it lacks is empty. */
export interface TimeCells {
  date: string;
  time: string;
  repeat: string;
  zone: string;
  meaning: TaskTime['meaning'];
}

/** One task of a list, as it was written. */
export interface Entry {
  line: number;
  words: string;
  /** Without these, the time is looked for in the words. */
  cells?: TimeCells;
  /** The heading above it, which may name a day: "Tomorrow:". */
  heading?: string;
  /** Why it is best left out. */
  leftOut?: string;
  /** What else in its row could not be used. */
  problem?: string;
}

export interface Entries extends Omit<Preview, 'rows'> {
  entries: Entry[];
}

export const ALREADY_DONE = 'Already done.';

const QUOTED_LENGTH = 60;
const LINES_NAMED = 5;

export function quoted(value: string): string {
  return `"${shortened(value, QUOTED_LENGTH)}"`;
}

/** One note for all the lines of a kind that are not tasks, or none if there are none. */
export function passedOver(kind: string, lines: readonly Entry[]): string[] {
  if (lines.length === 0) return [];
  const named = lines
    .slice(0, LINES_NAMED)
    .map(({ line, words }) => `line ${line} (${quoted(words)})`);
  const more = lines.length > LINES_NAMED ? ` and ${lines.length - LINES_NAMED} more` : '';
  return [`Passed over as ${kind}: ${named.join(', ')}${more}.`];
}
