import Papa from 'papaparse';

/** A cell that a spreadsheet would run. Apostrophes count as padding, so that escaping can be undone. */
const FORMULA = /^['\s]*[=+\-@\t\r＝＋－＠]/;

/** Every cell is quoted, so that a spreadsheet set to semicolons cannot split a formula out of one. */
export function csvLines(rows: (string | null)[][]): string {
  return `${Papa.unparse(rows, { quotes: true, escapeFormulae: FORMULA })}\r\n`;
}

/** Takes off the apostrophe that an export puts before such a cell. */
export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1).trim() : cell;
}
