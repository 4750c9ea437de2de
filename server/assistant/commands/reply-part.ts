import type { Ask } from '../../conversations/pending-question.js';
import { MAX_TEXT_LENGTH } from '../../language/segments.js';
import type { Speaker } from '../../language/wording/speaker.js';
import { inARow, shorten } from '../../language/wording/titles.js';
import type { Task } from '../../tasks/task.entity.js';
import type { Call } from '../dialogue/call.js';
import { ifConfirmed } from '../dialogue/pending.js';

/** More than one text can hold, however short the lines. */
const MAX_ROWS = 120;
const MAX_NAMED_IN_A_ROW = 5;

/** One command's share of a reply. */
export interface ReplyPart {
  says: string;
  /** Lines under `says`, which are cut to fit. `total` counts those left out too. */
  list?: { rows: { task: Task; text: string }[]; total: number };
  question?: Question;
  /** What "it" means next. When no part sets this, the earlier question stays open. */
  about?: Task[];
  /** The tasks that it speaks of, where those are not `about`. */
  tasks?: Task[];
  /** They would take it that we will text them first: from now on, or at this time. */
  impliesTexts?: true | Date;
  /** It goes character for character, with its blank lines and its own punctuation. */
  isVerbatim?: boolean;
  /** The reply is complete as it stands, and a model may add nothing to it. */
  isFinal?: boolean;
  /** It goes even to someone who has opted out. */
  isRequired?: boolean;
  /** We could not tell what they meant, which operators are shown. A routine question is not this. */
  isUnsure?: boolean;
  /** This is no place to ask for money. */
  isSensitive?: boolean;
  /** It holds words from a calendar, a mailbox or a document. */
  quotesOutsideText?: boolean;
  /** What a model that asked for this is shown, if that is more than `says`. */
  data?: object;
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

export function withWholeTitles(speaker: Speaker): Replier {
  return { ...speaker, titleLength: MAX_TEXT_LENGTH };
}

/** News that is about no task, and so closes any earlier question of ours. */
export function reported(says: string, more: Partial<ReplyPart> = {}): ReplyPart {
  return { says, about: [], ...more };
}

/** Words that someone else may have chosen, which a model must not rework. */
export function quoting(says: string, more: Partial<ReplyPart> = {}): ReplyPart {
  return reported(says, { quotesOutsideText: true, isFinal: true, ...more });
}

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- It lets a literal have fields of its own.
export function askingToRun<Asked extends Call>(text: string, call: Asked): Question {
  return { text, ask: 'confirm', pending: ifConfirmed(call) };
}

export function tasksOf(parts: readonly ReplyPart[]): Task[] {
  return parts.flatMap(({ tasks, about }) => tasks ?? about ?? []);
}

export function quote(words: string, { titleLength }: Replier): string {
  return `"${shorten(words, titleLength)}"`;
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
