import type { Capabilities } from '../../../integrations/capabilities/capabilities.js';
import type { FoundFile } from '../../../integrations/capabilities/documents.js';
import { isFault, ToolError } from '../../../integrations/tool-error.js';
import { shorten } from '../../../language/wording/titles.js';
import type { Call } from '../../dialogue/call.js';
import type { Using } from '../command.js';
import { askingToRun, quoting, reported, type ReplyPart } from '../reply-part.js';
import { asTitle } from './file-names.js';
import { LONGEST_NAME, type Wanted } from './inputs.js';
import type { Library, OpenFile } from './library.js';
import { noSuchFile, titleOf, whichFile } from './word-files.js';

type WithLibrary = Using<{ library: typeof Library }>;

/** The file to add to, or the question that must come first. */
export async function openToAdd(
  wanted: Wanted,
  call: Call,
  making: (title: string) => Call,
  context: WithLibrary,
): Promise<OpenFile | ReplyPart> {
  const { library } = context;
  const { file: name, kind, tool } = wanted;
  await library.toolsFor(context, kind === 'doc' ? 'documents' : 'spreadsheets', tool);
  const files = await library.locate(context, wanted);
  const [file] = files;
  if (!file) {
    const says = noSuchFile(wanted);
    if (!name || name.includes('://')) return reported(says, { isFinal: true });
    const make = making(asTitle(shorten(name, LONGEST_NAME)));
    return reported(says, { isFinal: true, question: askingToRun('Should I make it?', make) });
  }
  if (files.length > 1) return whichFile(call, files as FoundFile[]);
  if (file.kind !== kind) return reported(`That link is not a ${kind}.`, { isFinal: true });
  if ('title' in file && file.isSomeoneElses) {
    const says = `${titleOf(file)} belongs to someone else, who would see this: ${file.url}\n`;
    return quoting(says, { question: askingToRun('Add it there?', { ...call, file: file.url }) });
  }
  return library.open(context, file);
}

/** `work` adds to the file, and says what it added. */
export async function addToFile<Name extends 'documents' | 'spreadsheets'>(
  { file, connection }: OpenFile,
  capability: Name,
  context: WithLibrary,
  work: (api: Capabilities[Name]) => Promise<string>,
): Promise<ReplyPart> {
  const tools = await context.library.toolsFor(context, capability, file.tool);
  const { api } = tools.find((each) => each.connection.id === connection.id) ?? tools[0];
  try {
    const says = `${await work(api)} ${titleOf(file)}: ${file.url}`;
    context.changed({ url: file.url });
    return quoting(says, { isFinal: false });
  } catch (error) {
    if (!isFault(error, 'refused', 'not_found', 'missing_scope')) throw error;
    // A drive may read a file that only the file's own tool can change.
    if (!tools.some((each) => each.connection.tool === file.tool)) {
      throw new ToolError(file.tool, 'not_connected');
    }
    if (error.fault !== 'refused') throw error;
    return quoting(`I can read ${titleOf(file)} but not edit it, so nothing has changed.`);
  }
}

export function cannotUndoInFile({ url }: { url: string }): string {
  return `I never delete anything from your files, so I can't take that back. You can here: ${url}`;
}
