/** A cell that a spreadsheet would run. Apostrophes count as padding, so that escaping can be undone. */
export const FORMULA = /^['\s]*[=+\-@\t\r＝＋－＠]/;

/** Takes off the apostrophe that an export puts before such a cell. */
export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1).trim() : cell;
}
