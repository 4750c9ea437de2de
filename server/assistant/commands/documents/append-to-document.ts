import type { Call } from '../../dialogue/call.js';
import { asWorded, defineCommand } from '../command.js';
import { reported } from '../reply-part.js';
import { addToFile, cannotUndoInFile, openToAdd } from './adding.js';
import { createDocument } from './create-document.js';
import { contentInWords, contentSchema, fileInWords, wantedSchema } from './inputs.js';
import { Library } from './library.js';
import { NOTHING_TO_SAVE, Sources } from './sources.js';

export const appendToDocument = defineCommand({
  name: 'append_to_document',
  description: 'Add plain text to the end of a document.',
  input: contentSchema.extend(wantedSchema.omit({ kind: true }).shape),
  risk: 'irreversible',
  tool: 'documents',
  examples: ['add "pack chargers" to my Trip doc'],
  uses: { library: Library, sources: Sources },
  async run({ file, tool, from, text }, context) {
    const source = await context.sources.of({ from, text }, context);
    if (!source) return reported(NOTHING_TO_SAVE[from]);

    // A yes that comes later must save these words, and not what "that" means by then.
    const content = from === 'recent' ? { from: 'text', text: source.text } : { from, text };
    const call = { command: 'append_to_document', file, tool, ...content };
    const making = (title: string): Call =>
      Object.assign({ command: createDocument.name }, content, { title, tool });
    const opened = await openToAdd({ file, kind: 'doc', tool }, call, making, context);
    if ('says' in opened) return opened;

    return addToFile(opened, 'documents', context, async (api) => {
      await api.append(opened.file, source.text);
      return `Added ${source.inWords} to`;
    });
  },
  undo: cannotUndoInFile,
  describe: (input) => `add ${contentInWords(input)} to ${fileInWords(input.file, 'doc')}`,
  confirm: asWorded,
});
