import Papa from 'papaparse';
import type { ProfileRow } from '../../../common/contracts/admin-profiles.js';
import { csvLines } from '../../tasks/import/formulas.js';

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

export async function* profilesCsv(batches: AsyncIterable<ProfileRow[]>): AsyncGenerator<string> {
  yield Papa.BYTE_ORDER_MARK + csvLines([Object.values(HEADINGS)]);
  for await (const rows of batches)
    yield csvLines(rows.map((row) => FIELDS.map((field) => row[field])));
}
