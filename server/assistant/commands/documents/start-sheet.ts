import { z } from 'zod';
import { dateIn } from '../../../platform/local-time.js';
import { asWorded, defineCommand } from '../command.js';
import { reported } from '../reply-part.js';
import { cannotUndoInFile } from './adding.js';
import { cellsSchema, fileTitleSchema } from './inputs.js';
import { Library } from './library.js';
import { LOG_HEADINGS, rowUnder } from './rows.js';
import { rowInWords, titleOf } from './word-files.js';

export const startSheet = defineCommand({
  name: 'start_sheet',
  description: 'Make the sheet that a row was meant for.',
  input: z.object({ title: fileTitleSchema, cells: cellsSchema }),
  risk: 'irreversible',
  tool: 'spreadsheets',
  isInternal: true,
  examples: [],
  uses: { library: Library },
  async run({ title, cells }, context) {
    const { library, speaker, now, changed } = context;
    const [{ connection, api }] = await library.toolsFor(context, 'spreadsheets', null);
    const row = rowUnder(LOG_HEADINGS[0], cells, dateIn(now, speaker.zone));
    const file = await api.create(title, [[...LOG_HEADINGS], row]);
    changed({ url: file.url });
    await library.remember(context, connection, { ...file, isSomeoneElses: false });
    return reported(`Made ${titleOf(file)} and logged ${rowInWords(row)}: ${file.url}`);
  },
  undo: cannotUndoInFile,
  describe: ({ title, cells }) => `make a sheet called "${title}" and log "${cells.join(', ')}"`,
  confirm: asWorded,
});
