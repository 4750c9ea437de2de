import type { sheets_v4 } from '@googleapis/sheets';
import type { Settings } from '../../../platform/settings.js';
import { cutToLength } from '../../../language/segments.js';
import {
  MOST_CHARACTERS_READ,
  MOST_COLUMNS,
  MOST_ROWS_READ,
  type Cell,
  type Contents,
  type FileRef,
  type NamedFile,
  type Spreadsheets,
} from '../../capabilities/documents.js';
import type { Access, ToolDefinition } from '../../provider.js';
import { ToolError } from '../../tool-error.js';
import { clientOptions, scope } from './client.js';
import { googleFile } from './drive-links.js';

const OUTLINE = 'properties.title,sheets.properties(sheetId,title,hidden)';

export function googleSheets(settings: Settings): ToolDefinition {
  return {
    scopes: [scope('spreadsheets')],
    capabilities: {
      spreadsheets: (access) => new GoogleSheets(settings, access),
      files: (access) => ({
        opensAnyFile: true,
        read: (file) => new GoogleSheets(settings, access).read(file),
        search: null,
      }),
    },
  };
}

export class GoogleSheets implements Spreadsheets {
  constructor(
    private readonly settings: Settings,
    private readonly access: Access,
  ) {}

  async read(ref: FileRef): Promise<Contents> {
    const { file, tabRange } = await this.outline(ref);
    // One row more than we keep shows whether there are more.
    const range = `${tabRange}!1:${MOST_ROWS_READ + 1}`;
    const { data } = await this.access.read(async (token) =>
      (await this.client(token)).values.get({ spreadsheetId: ref.id, range }),
    );
    const rows: unknown[][] = data.values ?? [];
    const whole = rows.slice(0, MOST_ROWS_READ).map(lineOf).join('\n');
    const text = cutToLength(whole, MOST_CHARACTERS_READ);
    const isTooBig = rows.length > MOST_ROWS_READ || rows.some((row) => row.length > MOST_COLUMNS);
    return { file, text, isCut: isTooBig || text !== whole };
  }

  async create(title: string, rows: Cell[][]): Promise<NamedFile> {
    const rowData = rows.map((cells) => ({ values: cells.map(cellData) }));
    const requestBody = { properties: { title }, sheets: [{ data: [{ rowData }] }] };
    const { data } = await this.access.write(async (token) =>
      (await this.client(token)).create({ requestBody }),
    );
    if (!data.spreadsheetId) throw new ToolError(this.access.connection.tool, 'unknown');
    return googleFile('sheet', data.spreadsheetId, title);
  }

  async addRow(file: FileRef, cells: Cell[]): Promise<void> {
    const { tabRange } = await this.outline(file);
    await this.access.write(async (token) =>
      (await this.client(token)).values.append({
        spreadsheetId: file.id,
        range: tabRange,
        valueInputOption: 'RAW',
        insertDataOption: 'INSERT_ROWS',
        requestBody: { values: [cells] },
      }),
    );
  }

  /** A link names a tab by its id, and a range names it by its title. */
  private async outline({ id, tab }: FileRef): Promise<{ file: NamedFile; tabRange: string }> {
    const { data } = await this.access.read(async (token) =>
      (await this.client(token)).get({ spreadsheetId: id, fields: OUTLINE }),
    );
    const title = data.sheets
      ?.map(({ properties }) => properties ?? {})
      .find(({ sheetId, hidden }) => (tab ? String(sheetId ?? 0) === tab : !hidden))?.title;
    if (!title) throw new ToolError(this.access.connection.tool, 'not_found');
    const file = googleFile('sheet', id, data.properties?.title, tab);
    return { file, tabRange: `'${title.replaceAll("'", "''")}'` };
  }

  private async client(token: string): Promise<sheets_v4.Resource$Spreadsheets> {
    const { sheets } = await import('@googleapis/sheets');
    return sheets({ version: 'v4', ...clientOptions(this.settings, token) }).spreadsheets;
  }
}

function lineOf(row: unknown[]): string {
  return row
    .slice(0, MOST_COLUMNS)
    .map((cell) => String(cell).replace(/\s+/g, ' '))
    .join('\t');
}

function cellData(cell: Cell): sheets_v4.Schema$CellData {
  return {
    userEnteredValue: typeof cell === 'number' ? { numberValue: cell } : { stringValue: cell },
  };
}
