import { z } from 'zod';
import { dateIn } from '../../../platform/local-time.js';
import { asWorded, defineCommand, type CallOf } from '../command.js';
import { addToFile, cannotUndoInFile, openToAdd } from './adding.js';
import { cellsSchema, fileInWords, wantedSchema } from './inputs.js';
import { Library } from './library.js';
import { rowUnder } from './rows.js';
import type { startSheet } from './start-sheet.js';
import { rowInWords } from './word-files.js';

export const logRow = defineCommand({
  name: 'log_row',
  description:
    "Add a row to a spreadsheet. The app adds today's date if the sheet starts with a date column, and offers to make a sheet that is not there.",
  input: z.object({ file: wantedSchema.shape.file, cells: cellsSchema }),
  risk: 'irreversible',
  tool: 'spreadsheets',
  examples: ['log taxi, 12 to my Expenses sheet'],
  uses: { library: Library },
  async run({ file, cells }, context) {
    const call = { command: 'log_row', file, cells };
    const making = (title: string): CallOf<typeof startSheet> => ({
      command: 'start_sheet',
      title,
      cells,
    });
    const opened = await openToAdd({ file, kind: 'sheet', tool: null }, call, making, context);
    if ('says' in opened) return opened;

    const today = dateIn(context.now, context.speaker.zone);
    const row = rowUnder(opened.text.split(/[\t\n]/)[0] ?? '', cells, today);
    return addToFile(opened, 'spreadsheets', context, async (api) => {
      await api.addRow(opened.file, row);
      return `Logged ${rowInWords(row)} in`;
    });
  },
  undo: cannotUndoInFile,
  describe: ({ file, cells }) => `log "${cells.join(', ')}" to ${fileInWords(file, 'sheet')}`,
  confirm: asWorded,
});
