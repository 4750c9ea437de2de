import { storable } from '../../../common/contracts/endpoint.js';
import type { Moment } from '../../language/time/when.js';
import { ApiError } from '../../platform/http/api-error.js';
import { guessColumns, tableWithHeader, type Table } from './columns.js';
import type { Entries } from './entry.js';
import { filled, isMostly, readGrid, type GridRow } from './grid.js';
import { isListItem, lineEntries } from './line-entries.js';
import { tableEntries } from './table-entries.js';

/** Well above the limit on open tasks, since an export also holds the finished ones. */
export const MAX_LIST_LINES = 30_000;

const MOST_TITLE_ROWS = 4;
const DELIMITERS = ['\t', ';', ',', '|'];
/** Excel's way of naming the delimiter, on a line of its own. */
const SEP_LINE = /^"?sep=(.)"?[,;\t]*$/im;
/** A byte order mark, or what becomes of one that was decoded wrongly. */
const BOM = /^(?:\uFEFF|ï»¿|\uFFFD{2})+/;
const WORKBOOK_OR_PDF = /^(?:PK\p{Cc}{2}|%PDF-)/u;

/** Works out how a list is laid out, and finds its tasks. */
export function findEntries(content: string, moment: Moment): Entries {
  if (WORKBOOK_OR_PDF.test(content)) {
    throw unreadable(
      'That file is not plain text. Save it as CSV, or copy its cells and paste them.',
    );
  }
  const whole = storable(content)
    .replace(BOM, '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n');
  if (whole.split('\n', MAX_LIST_LINES + 1).length > MAX_LIST_LINES) {
    throw unreadable(`That list has more than ${MAX_LIST_LINES} lines. Import it in parts.`);
  }
  const stated = SEP_LINE.exec(whole)?.[1];
  const text = whole.replace(SEP_LINE, '');
  const delimiters = stated && DELIMITERS.includes(stated) ? [stated] : DELIMITERS;

  const table = findTable(
    text,
    delimiters.filter((delimiter) => text.includes(delimiter)),
    moment,
  );
  const found = table ? tableEntries(table) : lineEntries(text);
  return { ...found, notes: [...found.notes, ...lostCharacters(text)] };
}

function findTable(text: string, delimiters: readonly string[], moment: Moment): Table | null {
  const grids = delimiters.map((delimiter) => ({ delimiter, grid: readGrid(text, delimiter) }));
  const [headed] = grids
    .flatMap(({ grid }) => tableWithHeader(grid) ?? [])
    .sort(
      (first, second) => Object.keys(second.columns).length - Object.keys(first.columns).length,
    );
  if (headed && headed.columns.title === undefined) {
    throw unreadable('That table has no column of task names. Add one, headed "Task".');
  }
  if (headed) return headed;

  if (isMostly(filled(text.split('\n').map((line) => line.trim())), isListItem)) return null;
  for (const { delimiter, grid } of grids) {
    const isProse =
      delimiter !== '\t' && text.split(`${delimiter} `).length === text.split(delimiter).length;
    const table = tableWithoutHeader(grid, delimiter === '\t', isProse, moment);
    if (table) return table;
  }
  return null;
}

/** Sentences have commas too, so it takes a column of dates or statuses to make these cells. */
function tableWithoutHeader(
  grid: GridRow[],
  isTabbed: boolean,
  isProse: boolean,
  moment: Moment,
): Table | null {
  const preamble = titleRows(grid);
  const rows = grid.slice(preamble.length);
  if (!isMostly(rows, ({ cells }) => cells.length > 1)) return null;
  const columns = guessColumns(rows, moment);
  const { title } = columns;
  if (title === undefined) return null;

  const known = Object.values(columns);
  const usesEveryCell = rows.every(({ cells }) =>
    cells.every((cell, at) => !cell || known.includes(at)),
  );
  const isTable = isProse
    ? usesEveryCell && rows.length > 1 && rows.every(({ cells }) => cells.length === known.length)
    : usesEveryCell || known.length > 1 || isTabbed;
  // Lines indented with tabs put their one cell in different columns.
  const hasTitles = rows.every(({ cells }) => cells[title] || filled(cells).length > 1);
  return isTable && (hasTitles || known.length > 1)
    ? { columns, preamble, header: null, rows }
    : null;
}

/** With no header to mark the start, a title is told from a task by a blank line below it, or a "#". */
function titleRows(grid: readonly GridRow[]): GridRow[] {
  const isRemark = ({ cells }: GridRow): boolean => /^# /.test(cells[0] ?? '');
  const start = grid.findIndex((row) => filled(row.cells).length > 1 && !isRemark(row));
  const above = grid.slice(0, Math.max(0, start));
  const end = above.findLastIndex(
    (row, at) => isRemark(row) || grid[at + 1]?.line !== row.line + 1,
  );
  return end < MOST_TITLE_ROWS ? above.slice(0, end + 1) : [];
}

function lostCharacters(text: string): string[] {
  const index = text.split('\n').findIndex((line) => line.includes('\uFFFD'));
  if (index < 0) return [];
  return [
    `Some letters could not be read, first on line ${index + 1}. Save the file as "CSV UTF-8" to keep them.`,
  ];
}

export function unreadable(message: string): ApiError {
  return new ApiError(400, 'invalid_input', message, { fields: { content: message } });
}
