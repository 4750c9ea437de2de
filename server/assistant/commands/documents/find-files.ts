import { z } from 'zod';
import { asWorded, defineCommand } from '../command.js';
import { quoting, reported } from '../reply-part.js';
import { fileTitleSchema, wantedSchema } from './inputs.js';
import { Library, MOST_FOUND } from './library.js';
import { nounFor, titleOf, withLinkTo } from './word-files.js';

const ONLY_SHARED_PAGES = ' I search the titles of the pages that you shared with me.';
const ONLY_KNOWN_FILES = ' I can see only the files I made or that you sent me a link to.';

export const findFiles = defineCommand({
  name: 'find_files',
  description: 'Text them links to files with these words in the title, or with null the latest.',
  input: z.object({ name: fileTitleSchema.nullable(), ...wantedSchema.omit({ file: true }).shape }),
  risk: 'read',
  tool: 'files',
  examples: ['find my budget doc'],
  uses: { library: Library },
  async run({ name, kind, tool }, context) {
    const { library } = context;
    // People call any file a doc, so the kind only narrows a search that it does not empty.
    let { files, sawAll } = await library.find(context, { file: name, kind, tool });
    if (files.length === 0 && name && kind) {
      ({ files, sawAll } = await library.find(context, { file: name, kind: null, tool }));
    }

    const [first, another] = files;
    if (!first) {
      const which = name ? ` called ${titleOf({ title: name })}` : 's';
      const reach = tool === 'notion' ? ONLY_SHARED_PAGES : sawAll ? '' : ONLY_KNOWN_FILES;
      return reported(`I found no ${nounFor({ kind, tool })}${which}.${reach}`, { isFinal: true });
    }
    if (another) {
      const rows = files.slice(0, MOST_FOUND).map((file) => `- ${withLinkTo(file)}`);
      const more = files.length > MOST_FOUND ? ['There are more: try more of the title.'] : [];
      return quoting(['I found:', ...rows, ...more].join('\n'));
    }
    if (first.kind !== 'other') {
      const [{ connection }] = await library.toolsFor(context, 'files', first.tool);
      await library.remember(context, connection, first);
    }
    return quoting(`Here it is: ${withLinkTo(first)}`);
  },
  confirm: asWorded,
});
