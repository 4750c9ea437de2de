import type { Ask } from '../../../conversations/pending-question.js';
import type { Task } from '../../../tasks/task.entity.js';
import type { Speaker } from '../../../language/wording/speaker.js';
import { inARow, shorten } from '../../../language/wording/titles.js';

/** More than one text can hold, however short the lines. */
const MAX_ROWS = 120;
const MAX_NAMED_IN_A_ROW = 5;

/** One outcome's share of a reply. */
export interface ReplyPart {
  says: string;
  isVerbatim?: boolean | undefined;
  /** Lines under `says`, which are cut to fit. `total` counts those left out too. */
  list?: { rows: { task: Task; text: string }[]; total: number };
  question?: Question;
  /** What "it" means next. When no part sets this, the earlier prompt stays open. */
  about?: Task[];
}

export interface Question {
  text: string;
  /** Null for a question that expects no particular answer. */
  ask: Ask | null;
  pending?: unknown;
  /** Replaces the whole part when a later one asks instead. Without it, only the question goes. */
  unasked?: string;
}

/** A speaker with a limit on how much of each title to quote. */
export interface Replier extends Speaker {
  titleLength: number;
}

export function titleOf(task: Task, { titleLength }: Replier): string {
  return shorten(task.title, titleLength);
}

/** The first few titles in a row. */
export function mention(tasks: Task[], replier: Replier): string {
  const named = tasks.slice(0, MAX_NAMED_IN_A_ROW);
  const titles = named.map((task) => titleOf(task, replier));
  return inARow(titles, tasks.length - named.length);
}

export function listOf(
  tasks: Task[],
  replier: Replier,
  row: (title: string, task: Task, speaker: Speaker) => string,
): ReplyPart['list'] {
  const rows = tasks
    .slice(0, MAX_ROWS)
    .map((task) => ({ task, text: row(titleOf(task, replier), task, replier) }));
  return { rows, total: tasks.length };
}
