import { TOOL_NAMES } from '../../../../common/contracts/integrations.js';
import { asWorded, defineCommand } from '../command.js';
import { reported } from '../reply-part.js';
import { cannotUndoInFile } from './adding.js';
import { contentInWords, contentSchema, fileTitleSchema, wantedSchema } from './inputs.js';
import { Library } from './library.js';
import { NOTHING_TO_SAVE, Sources } from './sources.js';
import { nounFor, titleOf } from './word-files.js';

export const createDocument = defineCommand({
  name: 'create_document',
  description: 'Make a new document or Notion page, in plain text.',
  input: contentSchema.extend({ title: fileTitleSchema.nullable(), tool: wantedSchema.shape.tool }),
  risk: 'irreversible',
  tool: 'documents',
  examples: ['save my brain dump as a doc'],
  uses: { library: Library, sources: Sources },
  async run(input, context) {
    const { library, sources, changed } = context;
    const [{ connection, api }] = await library.toolsFor(context, 'documents', input.tool);
    const source = await sources.of(input, context);
    const title = input.title ?? source?.title;
    if (!title || (!source && input.from !== 'text')) return reported(NOTHING_TO_SAVE[input.from]);

    const { file, fillFault } = await api.create(title, source?.text ?? '');
    changed({ url: file.url });
    await library.remember(context, connection, { ...file, isSomeoneElses: false });
    if (!fillFault) {
      const done = source
        ? `Saved ${source.inWords} as`
        : `Made an empty ${nounFor({ kind: 'doc', tool: file.tool })},`;
      return reported(`${done} ${titleOf(file)}: ${file.url}`);
    }
    const name = TOOL_NAMES[connection.tool];
    const trouble =
      fillFault === 'unknown'
        ? `${name} didn't answer when I added the text. I won't repeat it, so please check`
        : `${name} wouldn't take the text, so it is empty`;
    return reported(`I made ${titleOf(file)}, but ${trouble}: ${file.url}`, { isFinal: true });
  },
  undo: cannotUndoInFile,
  describe: (input) =>
    `save ${contentInWords(input)} as a new ${input.tool === 'notion' ? 'Notion page' : 'doc'}${input.title ? ` called "${input.title}"` : ''}`,
  confirm: asWorded,
});
