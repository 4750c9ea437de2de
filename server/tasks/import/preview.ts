import { setImmediate } from 'node:timers/promises';
import type { ListRow } from '../../../common/contracts/task-lists.js';
import { fromApiTime, toApiTime } from '../../../common/contracts/task-time.js';
import {
  MAX_OPEN_TASKS,
  MAX_TITLE_LENGTH,
  type TaskTime,
} from '../../../common/contracts/tasks.js';
import { whenIn } from '../../language/patterns/mentions.js';
import { namesUnsupportedRepeat, readWholeTime } from '../../language/time/find-times.js';
import type { Moment } from '../../language/time/when.js';
import { SECOND, wallClock } from '../../platform/local-time.js';
import { readTimeCells } from './cell-time.js';
import { settleDateOrder } from './date-order.js';
import { quoted, type Entry, type Preview } from './entry.js';
import { findEntries, unreadable } from './find-entries.js';
import { draftTasks, shortened } from './plain-words.js';
import * as remarks from './remarks.js';

interface ListedTask {
  title: string;
  time: TaskTime | null;
}

interface Reading extends ListedTask {
  problems: (string | false)[];
}

/** Twice the longest title. The work of finding times grows faster than a line does. */
const LONGEST_LINE_READ = 2 * MAX_TITLE_LENGTH;
/** A full list with a time on every line takes about four seconds. */
const MAX_READING_TIME = 30 * SECOND;

/** What importing a list would add, given the tasks that the user already has. */
export async function previewList(
  content: string,
  listed: readonly ListedTask[],
  usersMoment: Moment,
): Promise<Preview> {
  const { format, entries, notes } = findEntries(content, usersMoment);
  const { moment, notes: dateNotes } = settleDateOrder(entries, usersMoment);
  const seen = new Map(listed.flatMap(keysOf).map((key) => [key, 'Already on your list.']));

  const rows: ListRow[] = [];
  const deadline = performance.now() + MAX_READING_TIME;
  for (const entry of entries) {
    // Reading is all computation, so it stops often to let other requests through.
    await setImmediate();
    if (performance.now() > deadline) {
      throw unreadable('That list is taking too long to read. Import it in parts.');
    }
    for (const reading of entry.cells
      ? [readCells(entry, entry.cells, moment)]
      : readWords(entry, moment)) {
      const row = rowOf(entry, reading, moment);
      const keys = keysOf({ title: row.title, time: row.time && fromApiTime(row.time) });
      const twin = row.include && seen.get(keys[0]);
      rows.push(twin ? { ...row, include: false, note: twin } : row);
      if (!row.include) continue;
      for (const key of keys) if (!seen.has(key)) seen.set(key, `Same as line ${row.line}.`);
    }
  }
  return {
    format,
    rows,
    notes: [...notes, ...dateNotes, ...roomNotes(rows, MAX_OPEN_TASKS - listed.length)],
  };
}

function readCells(
  { line, words }: Entry,
  cells: NonNullable<Entry['cells']>,
  moment: Moment,
): Reading {
  const { time, unread } = readTimeCells(cells, moment);
  const problems = unread.map(
    (cell) =>
      `Could not read ${quoted(cell)} on line ${line} as a date, time or repeat, so the task is kept without it.`,
  );
  return { title: shortened(words), time, problems };
}

function readWords({ line, words, heading = '' }: Entry, moment: Moment): Reading[] {
  if (words.length > LONGEST_LINE_READ) {
    const problems = [`Line ${line} is too long to search for a time.`];
    return [{ title: shortened(words), time: null, problems }];
  }
  const above = heading
    .slice(0, MAX_TITLE_LENGTH)
    .replace(/[#*:]+(?!\d)/g, '')
    .trim();
  const takesDayAbove = above && readWholeTime(above, moment) && !whenIn(words, moment)?.namesDay;
  return draftTasks(words, moment, takesDayAbove ? above : '').map(({ title, timing }) => ({
    title,
    time: timing && {
      date: timing.date,
      time: timing.time,
      meaning: timing.meaning,
      repeat: timing.repeat,
    },
    problems: [namesUnsupportedRepeat(words) && remarks.UNSUPPORTED_REPEAT],
  }));
}

function rowOf(
  { line, words, leftOut, problem = '' }: Entry,
  { title, time, problems }: Reading,
  moment: Moment,
): ListRow {
  const passed = time && isPast(time, moment) ? [time] : [];
  const note = remarks.joinRemarks([
    ...problems,
    problem,
    remarks.keptWithoutTime(passed, moment),
    words.length > MAX_TITLE_LENGTH && remarks.TITLE_SHORTENED,
  ]);
  return {
    line,
    title,
    time: passed.length > 0 || !time ? null : toApiTime(time),
    include: !leftOut,
    note: leftOut ?? note,
  };
}

function isPast({ date, time, repeat }: TaskTime, { now, zone }: Moment): boolean {
  const present = wallClock(now, zone);
  if (repeat) return (repeat.until ?? present.date) < present.date;
  return `${date} ${time ?? '24:00'}` <= `${present.date} ${present.time}`;
}

/** A task is known by its name and time, and also by its name alone to a row that has no time. */
function keysOf({ title, time }: ListedTask): [exact: string, byName: string] {
  const name = title.toLowerCase();
  if (!time) return [name, name];
  const days = time.repeat ? Object.entries(time.repeat).sort() : time.date;
  return [JSON.stringify([name, days, time.time]), name];
}

function roomNotes(rows: readonly ListRow[], room: number): string[] {
  if (rows.length === 0) return ['No tasks were found. Put one on each line.'];
  const wanted = rows.filter(({ include }) => include).length;
  return wanted > room
    ? [`There is room for ${Math.max(0, room)} of these ${wanted} tasks. ${remarks.TOO_MANY_TASKS}`]
    : [];
}
