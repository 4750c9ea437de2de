import { z } from 'zod';
import { userText } from '../../../../common/contracts/endpoint.js';
import { toolSchema } from '../../../../common/contracts/integrations.js';
import { MAX_NOTE_LENGTH } from '../../../../common/contracts/notes.js';
import { MOST_COLUMNS } from '../../../integrations/capabilities/documents.js';

export const LONGEST_NAME = 200;
const LONGEST_LINK = 2000;
const SOURCES = {
  brain_dump: 'your last brain dump',
  tasks: 'your tasks',
  recent: 'the last list or note',
};

const text = userText.max(MAX_NOTE_LENGTH);
export const fileTitleSchema = userText.min(1).max(LONGEST_NAME);
export const cellsSchema = z.array(text).min(1).max(MOST_COLUMNS);

export const wantedSchema = z.object({
  file: userText
    .min(1)
    .max(LONGEST_LINK)
    .nullable()
    .describe('Its link, or words from its title. Null is the one last used.'),
  kind: z.enum(['doc', 'sheet']).nullable(),
  tool: toolSchema.nullable().describe('Only if they say where, or it is a Notion page.'),
});
export type Wanted = z.infer<typeof wantedSchema>;

export const contentSchema = z.object({
  from: z
    .enum(['text', 'brain_dump', 'tasks', 'recent'])
    .describe('text, their newest brain dump, their open tasks, or the last list or plan texted.'),
  text: text.nullable(),
});
export type Content = z.infer<typeof contentSchema>;

export function contentInWords({ from, text: words }: Content): string {
  return from === 'text' ? `"${words ?? ''}"` : SOURCES[from];
}

export function fileInWords(name: string | null, noun: string): string {
  return name ? `the ${noun} "${name}"` : `the ${noun} we last used`;
}
