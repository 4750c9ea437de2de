import type { TaskTime } from '../../../common/contracts/tasks.js';
import { headingOf, type Column, type Table } from './columns.js';
import { passedOver, quoted, type Entries, type Entry, type TimeCells } from './entry.js';
import { unescapeFormula } from './formulas.js';
import { filled, type GridRow } from './grid.js';
import { isStatus, reasonToLeaveOut } from './status.js';

const TIME_COLUMNS: Column[] = ['date', 'due', 'time', 'repeat'];
/** Bookkeeping in Todoist's export and our own, which nobody would miss. */
const BOOKKEEPING = /^(?:author|indent|is collapsed|\w+ lang|duration unit|created on|closed on)$/;
const TODOIST_HEADING = /^\* /;
const COLUMNS_NAMED = 8;

type CellReader = (column: Column) => string;

export function tableEntries(table: Table): Entries {
  const { columns, header, preamble } = table;
  const isTodoist =
    columns.type !== undefined && headingOf(header?.[columns.title ?? 0] ?? '') === 'content';
  const rows = table.rows.filter(({ cells }) => cells.join() !== header?.join());
  const rowsOf = (kind: string): GridRow[] =>
    rows.filter((row) => kindOf(readerOf(row, table), isTodoist) === kind);
  const ofKind = (kind: string): Entry[] => rowsOf(kind).map((row) => entryOf(row, table));

  return {
    format: isTodoist ? 'todoist' : 'csv',
    entries: ofKind('task'),
    notes: [
      ...passedOver('a title above the table', preamble.map(wholeRow)),
      ...passedOver('a section', ofKind('section')),
      ...passedOver('a comment', ofKind('note')),
      ...passedOver('a row with no task name', rowsOf('unnamed').map(wholeRow)),
      ...unusedColumns(table, isTodoist),
    ],
  };
}

function readerOf({ cells }: GridRow, { columns }: Table): CellReader {
  return (column) => cells[columns[column] ?? -1] ?? '';
}

function kindOf(cell: CellReader, isTodoist: boolean): string {
  const type = cell('type').toLowerCase();
  if (isTodoist && ['section', 'note', 'meta'].includes(type)) return type;
  if (isTodoist && TODOIST_HEADING.test(cell('title'))) return 'section';
  return cell('title') ? 'task' : 'unnamed';
}

function wholeRow({ line, cells }: GridRow): Entry {
  return { line, words: filled(cells).join(', ') };
}

function entryOf(row: GridRow, table: Table): Entry {
  const cell = readerOf(row, table);
  const status = cell('status');
  const surplus = filled(row.cells.slice(table.header?.length ?? Infinity)).join(', ');
  const problems = [
    status &&
      !isStatus(status) &&
      `Could not read the status ${quoted(status)} on line ${row.line}.`,
    surplus &&
      `Line ${row.line} has more cells than the header, so ${quoted(surplus)} is not used.`,
  ];
  const hasTimes = TIME_COLUMNS.some((column) => column in table.columns);
  return {
    line: row.line,
    words: unescapeFormula(cell('title')),
    cells: hasTimes ? timeCells(cell) : undefined,
    leftOut: reasonToLeaveOut(status) ?? undefined,
    problem: problems.filter(Boolean).join(' '),
  };
}

function timeCells(cell: CellReader): TimeCells {
  const date = cell('date') || cell('due');
  return {
    date,
    time: cell('time'),
    repeat: cell('repeat'),
    zone: cell('zone'),
    meaning: meaningOf(cell),
  };
}

function meaningOf(cell: CellReader): TaskTime['meaning'] {
  const stated = cell('meaning').toLowerCase();
  if (stated === 'appointment' || stated === 'deadline') return stated;
  return cell('due') && !cell('date') ? 'deadline' : 'reminder';
}

function unusedColumns({ columns, header, rows }: Table, isTodoist: boolean): string[] {
  const used = Object.values({ ...columns, type: isTodoist ? columns.type : undefined });
  const holding = new Set(
    rows.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell ? at : []))),
  );
  const names = [...holding]
    .filter(
      (at) =>
        !used.includes(at) &&
        at < (header?.length ?? Infinity) &&
        !BOOKKEEPING.test(headingOf(header?.[at] ?? '')),
    )
    .sort((first, second) => first - second)
    .map((at) => (header?.[at] ? quoted(header[at]) : `column ${at + 1}`));
  return names.length > 0
    ? [`Columns that are not imported: ${names.slice(0, COLUMNS_NAMED).join(', ')}.`]
    : [];
}
