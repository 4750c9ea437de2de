import { asWorded, defineCommand } from '../command.js';
import { quoting } from '../reply-part.js';
import { wantedSchema } from './inputs.js';
import { Library } from './library.js';
import { glimpse } from './word-files.js';

export const readFile = defineCommand({
  name: 'read_file',
  description:
    'Read a document or a spreadsheet, to summarise it or answer from it. When they send only its link, read it and summarise it.',
  input: wantedSchema,
  risk: 'read',
  tool: 'files',
  examples: ['summarise my Trip doc'],
  uses: { library: Library },
  async run(wanted, context) {
    const opened = await context.library.openWanted(context, { ...wanted, command: 'read_file' });
    if ('says' in opened) return opened;
    const data = { title: opened.file.title, text: opened.text, isOnlyTheStart: opened.isCut };
    return quoting(glimpse(opened), { data, isFinal: false });
  },
  confirm: asWorded,
});
