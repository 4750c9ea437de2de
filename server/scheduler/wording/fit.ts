import { countSegments, toPlainPunctuation } from '../../language/segments.js';
import type { Task } from '../../tasks/task.entity.js';
import { sentence } from '../../language/wording/phrasing.js';
import { inARow, shorten } from '../../language/wording/titles.js';

const MAX_UNPROMPTED_SEGMENTS = 2;
/** More than two segments can hold, however short their titles. */
const MAX_NAMED = 24;
const WHOLE_TITLE = 306;
const SHORTER_TITLES = [120, 80, 60, 45, 32, 24];
const SHORTEST_TITLES = [18, 12, 6];

/** `brief` drops greetings and tips; `bare` keeps only the tasks, the facts and the question. */
export type Detail = 'full' | 'brief' | 'bare';

/** How much one attempt at a text may say. */
export interface Room {
  detail: Detail;
  titleLength: number;
  /** The tasks to name. Any others are only counted. */
  named: readonly Task[];
  omitsGreeting?: boolean;
  /** The last resort: no time in brackets after a title. */
  omitsAsides?: boolean;
}

/**
 * The fullest wording in one segment, as long as that costs only the frame and optional tasks.
 * Failing that, in two: what goes first is the optional tasks, then the frame, then the ends of
 * titles, and only then the tasks that the text is about. `isLong` is for a rare text worth two.
 */
export function fitUnprompted(
  {
    required,
    optional = [],
    isLong,
  }: { required: readonly Task[]; optional?: readonly Task[]; isLong?: boolean },
  compose: (room: Room) => string,
): { body: string; listed: string[] } {
  const sizes: [number, Iterable<Room>][] = [
    [1, isLong ? [] : tightRooms(required, optional)],
    [MAX_UNPROMPTED_SEGMENTS, shrinkingRooms(required, optional)],
  ];
  let attempt = { body: '', listed: [] as string[] };
  for (const [segments, rooms] of sizes) {
    for (const room of rooms) {
      attempt = { body: toPlainPunctuation(compose(room)), listed: idsOf(room.named) };
      if (countSegments(attempt.body) <= segments) return attempt;
    }
  }
  return attempt;
}

function* tightRooms(required: readonly Task[], optional: readonly Task[]): Generator<Room> {
  const all = [...required, ...optional].slice(0, MAX_NAMED);
  for (let count = all.length; count >= required.length; count -= 1) {
    const room = { titleLength: WHOLE_TITLE, named: all.slice(0, count) };
    yield { ...room, detail: 'full' };
    yield { ...room, detail: 'full', omitsGreeting: true };
    yield { ...room, detail: 'brief' };
  }
}

function* shrinkingRooms(required: readonly Task[], optional: readonly Task[]): Generator<Room> {
  const all = [...required, ...optional].slice(0, MAX_NAMED);
  const named = required.slice(0, MAX_NAMED);
  for (let count = all.length; count >= named.length; count -= 1) {
    yield { detail: 'full', titleLength: WHOLE_TITLE, named: all.slice(0, count) };
  }
  yield { detail: 'brief', titleLength: WHOLE_TITLE, named };
  for (const titleLength of [WHOLE_TITLE, ...SHORTER_TITLES]) {
    yield { detail: 'bare', titleLength, named };
  }
  for (let count = named.length - 1; count > 0; count -= 1) {
    yield {
      detail: 'bare',
      titleLength: Math.min(...SHORTER_TITLES),
      named: named.slice(0, count),
    };
  }
  for (const titleLength of SHORTEST_TITLES) {
    yield { detail: 'bare', titleLength, named: named.slice(0, 1) };
  }
  for (const titleLength of SHORTEST_TITLES) {
    yield { detail: 'bare', titleLength, named: named.slice(0, 1), omitsAsides: true };
  }
}

export function idsOf(tasks: readonly Task[]): string[] {
  return tasks.map((task) => task.id);
}

type Note = (task: Task) => string | null;

/** Those of the tasks that there is room for, in a row. Empty when there is room for none. */
export function nameInRow(tasks: readonly Task[], room: Room, note: Note): string {
  const labels = labelsOf(tasks, room, note);
  return labels.length > 0 ? inARow(labels, tasks.length - labels.length) : '';
}

/** Counts the groups of tasks that had no room for even one name. */
export function countUnnamed(groups: readonly Task[][], room: Room): string | false {
  const unnamed = groups.filter((tasks) => !tasks.some((task) => room.named.includes(task))).flat();
  return unnamed.length > 0 && `+${unnamed.length} more.`;
}

/** One task as the end of a sentence, or several as numbered lines. They must be named first. */
export function nameInLines(tasks: readonly Task[], room: Room, note: Note): string {
  const labels = labelsOf(tasks, room, note);
  if (labels.length <= 1) return sentence(nameInRow(tasks, room, note));
  const lines = labels.map((label, index) => `${index + 1}. ${label}`);
  const hidden = tasks.length - labels.length;
  return `\n${[...lines, ...(hidden > 0 ? [`+${hidden} more`] : [])].join('\n')}\n`;
}

function labelsOf(tasks: readonly Task[], room: Room, note: Note): string[] {
  return room.named
    .filter((task) => tasks.includes(task))
    .map((task) => {
      const title = shorten(task.title, room.titleLength);
      const aside = !room.omitsAsides && note(task);
      return aside ? `${title} (${aside})` : title;
    });
}
