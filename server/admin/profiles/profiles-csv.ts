import Papa from 'papaparse';
import type { ProfileRow } from '../../../common/contracts/admin-profiles.js';
import { FORMULA } from '../../tasks/import/formulas.js';

const HEADINGS: Record<keyof ProfileRow, string> = {
  id: 'Id',
  name: 'Name',
  email: 'Email',
  phone: 'Phone',
  standing: 'Standing',
  plan: 'Plan',
  mode: 'Mode',
  timezone: 'Time zone',
  createdAt: 'Joined',
  lastActiveAt: 'Last active',
};
const FIELDS = Object.keys(HEADINGS) as (keyof ProfileRow)[];

function lines(rows: (string | null)[][]): string {
  return `${Papa.unparse(rows, { quotes: true, escapeFormulae: FORMULA })}\r\n`;
}

export async function* profilesCsv(batches: AsyncIterable<ProfileRow[]>): AsyncGenerator<string> {
  yield Papa.BYTE_ORDER_MARK + lines([Object.values(HEADINGS)]);
  for await (const rows of batches)
    yield lines(rows.map((row) => FIELDS.map((field) => row[field])));
}
