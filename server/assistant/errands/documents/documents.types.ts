import { z } from 'zod';
import { userText } from '../../../../common/contracts/endpoint.js';
import { toolSchema } from '../../../../common/contracts/integrations.js';
import { MAX_NOTE_LENGTH } from '../../../../common/contracts/notes.js';
import { MOST_COLUMNS } from '../../../integrations/capabilities/documents.js';
import { errandType } from '../errand-type.js';

export const LONGEST_NAME = 200;
const LONGEST_LINK = 2000;

const title = userText.min(1).max(LONGEST_NAME);
const text = userText.max(MAX_NOTE_LENGTH);
const file = userText
  .min(1)
  .max(LONGEST_LINK)
  .nullable()
  .describe('Its link, or words from its title. Null is the one last used.');
const kind = z.enum(['doc', 'sheet']).nullable();
const tool = toolSchema.nullable().describe('Only if they say where, or it is a Notion page.');
const cells = z.array(text).min(1).max(MOST_COLUMNS);

const contentSchema = z.object({
  from: z
    .enum(['text', 'brain_dump', 'tasks', 'recent'])
    .describe('text, their newest brain dump, their open tasks, or the last list or plan texted.'),
  text: text.nullable(),
});
export type Content = z.infer<typeof contentSchema>;
export type Wanted = {
  file: string | null;
  kind: z.infer<typeof kind>;
  tool: z.infer<typeof tool>;
};

const SOURCES = {
  brain_dump: 'your last brain dump',
  tasks: 'your tasks',
  recent: 'the last list or note',
};

const contentInWords = ({ from, text }: Content): string =>
  from === 'text' ? `"${text ?? ''}"` : SOURCES[from];
const fileInWords = (name: string | null, noun: string | null): string =>
  name ? `the ${noun ?? 'file'} "${name}"` : `the ${noun ?? 'file'} we last used`;

export const CREATE_DOCUMENT = errandType({
  schema: contentSchema.extend({
    action: z.literal('create_document'),
    title: title.nullable(),
    tool,
  }),
  effect: 'change',
  needs: 'documents',
  description: 'Make a new document or Notion page, in plain text.',
  inWords: (errand) =>
    `save ${contentInWords(errand)} as a new ${errand.tool === 'notion' ? 'Notion page' : 'doc'}${errand.title ? ` called "${errand.title}"` : ''}`,
});

export const APPEND_TO_DOCUMENT = errandType({
  schema: contentSchema.extend({ action: z.literal('append_to_document'), file, tool }),
  effect: 'change',
  needs: 'documents',
  description: 'Add plain text to the end of a document.',
  inWords: (errand) => `add ${contentInWords(errand)} to ${fileInWords(errand.file, 'doc')}`,
});

export const LOG_ROW = errandType({
  schema: z.object({ action: z.literal('log_row'), file, cells }),
  effect: 'change',
  needs: 'spreadsheets',
  description:
    "Add a row to a spreadsheet. The app adds today's date if the sheet starts with a date column, and offers to make a sheet that is not there.",
  inWords: (errand) => `log "${errand.cells.join(', ')}" to ${fileInWords(errand.file, 'sheet')}`,
});

export const START_SHEET = errandType({
  schema: z.object({ action: z.literal('start_sheet'), title, cells }),
  effect: 'change',
  needs: 'spreadsheets',
  description: null,
  inWords: (errand) => `make a sheet called "${errand.title}" and log "${errand.cells.join(', ')}"`,
});

export const READ_FILE = errandType({
  schema: z.object({ action: z.literal('read_file'), file, kind, tool }),
  effect: 'read_outside',
  needs: 'files',
  description:
    'Read a document or a spreadsheet, to summarise it or answer from it. When they send only its link, read it and summarise it.',
  inWords: (errand) => `read ${fileInWords(errand.file, errand.kind)}`,
});

export const OFFER_TASKS_FROM_FILE = errandType({
  schema: z.object({ action: z.literal('offer_tasks_from_file'), file, kind, tool }),
  effect: 'read_outside',
  needs: 'files',
  description:
    'Show them the list in a document or a spreadsheet as tasks, which the app adds if they say yes.',
  inWords: (errand) => `look for tasks in ${fileInWords(errand.file, errand.kind)}`,
});

export const FIND_FILES = errandType({
  schema: z.object({ action: z.literal('find_files'), name: title.nullable(), kind, tool }),
  effect: 'read_outside',
  needs: 'files',
  description: 'Text them links to files with these words in the title, or with null the latest.',
  inWords: ({ name }) => (name ? `look for "${name}"` : 'list your files'),
});

export const DOCUMENT_ERRANDS = [
  CREATE_DOCUMENT,
  APPEND_TO_DOCUMENT,
  LOG_ROW,
  START_SHEET,
  READ_FILE,
  OFFER_TASKS_FROM_FILE,
  FIND_FILES,
] as const;

export type DocumentErrand = z.infer<(typeof DOCUMENT_ERRANDS)[number]['schema']>;
export type ErrandOf<Name extends DocumentErrand['action']> = Extract<
  DocumentErrand,
  { action: Name }
>;
