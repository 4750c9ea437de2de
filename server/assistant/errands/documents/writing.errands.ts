import { Injectable, type OnModuleInit } from '@nestjs/common';
import { TOOL_NAMES } from '../../../../common/contracts/integrations.js';
import type { Capabilities } from '../../../integrations/capabilities/capabilities.js';
import type { FoundFile } from '../../../integrations/capabilities/documents.js';
import { isFault, ToolError } from '../../../integrations/tool-error.js';
import { dateIn } from '../../../platform/local-time.js';
import { ifConfirmed } from '../../dialogue/pending.js';
import { shorten } from '../../../language/wording/titles.js';
import { reported, type ErrandOutcome } from '../errand-outcome.js';
import { Errands, type ErrandContext } from '../errands.js';
import {
  APPEND_TO_DOCUMENT,
  CREATE_DOCUMENT,
  LOG_ROW,
  LONGEST_NAME,
  START_SHEET,
  type Content,
  type DocumentErrand,
  type ErrandOf,
} from './documents.types.js';
import { asTitle } from './file-names.js';
import { Library, type OpenFile } from './library.js';
import { LOG_HEADINGS, rowUnder } from './rows.js';
import { Sources } from './sources.js';
import { aboutFile, noSuchFile, nounFor, titleOf, whichFile } from './word-files.js';

type Addition = ErrandOf<'append_to_document' | 'log_row'>;

const ROW_LENGTH = 200;
const NOTHING_TO_SAVE: Record<Content['from'], string> = {
  text: 'What should it say? Ask again with a colon and the words after it.',
  recent: 'What should it say? Ask again with a colon and the words after it.',
  brain_dump: 'You have no brain dump yet. Start a text with "brain dump:" to make one.',
  tasks: 'Your list is empty, so there is nothing to save.',
};

/** Makes files and adds to them. Nothing here overwrites or deletes. */
@Injectable()
export class WritingErrands implements OnModuleInit {
  constructor(
    private readonly errands: Errands,
    private readonly library: Library,
    private readonly sources: Sources,
  ) {}

  onModuleInit(): void {
    this.errands.handle(CREATE_DOCUMENT, async (...given) => [await this.create(...given)]);
    this.errands.handle(APPEND_TO_DOCUMENT, async (...given) => [await this.append(...given)]);
    this.errands.handle(LOG_ROW, async (...given) => [await this.log(...given)]);
    this.errands.handle(START_SHEET, async (...given) => [await this.startSheet(...given)]);
  }

  private async create(
    errand: ErrandOf<'create_document'>,
    context: ErrandContext,
  ): Promise<ErrandOutcome> {
    const [{ connection, api }] = await this.library.toolsFor(context, 'documents', errand.tool);
    const source = await this.sources.of(errand, context);
    const title = errand.title ?? source?.title;
    if (!title || (!source && errand.from !== 'text'))
      return reported(NOTHING_TO_SAVE[errand.from]);

    const { file, fillFault } = await api.create(title, source?.text ?? '');
    await this.library.remember(context, connection, { ...file, isSomeoneElses: false });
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
  }

  private async append(
    errand: ErrandOf<'append_to_document'>,
    context: ErrandContext,
  ): Promise<ErrandOutcome> {
    const source = await this.sources.of(errand, context);
    if (!source) return reported(NOTHING_TO_SAVE[errand.from]);
    // A yes that comes later must save these words, and not what "that" means by then.
    const content = errand.from === 'recent' ? ({ from: 'text', text: source.text } as const) : {};
    const settled = { ...errand, ...content };
    const opened = await this.open(settled, context, (title) => ({
      action: 'create_document',
      from: settled.from,
      text: settled.text,
      title,
      tool: errand.tool,
    }));
    if ('says' in opened) return opened;
    return this.write(opened, 'documents', context, async (api) => {
      await api.append(opened.file, source.text);
      return `Added ${source.inWords} to`;
    });
  }

  private async log(errand: ErrandOf<'log_row'>, context: ErrandContext): Promise<ErrandOutcome> {
    const { cells } = errand;
    const opened = await this.open(errand, context, (title) => ({
      action: 'start_sheet',
      title,
      cells,
    }));
    if ('says' in opened) return opened;
    const row = rowUnder(opened.text.split(/[\t\n]/)[0] ?? '', cells, todayIn(context));
    return this.write(opened, 'spreadsheets', context, async (api) => {
      await api.addRow(opened.file, row);
      return `Logged ${shorten(row.join(', '), ROW_LENGTH)} in`;
    });
  }

  private async startSheet(
    { title, cells }: ErrandOf<'start_sheet'>,
    context: ErrandContext,
  ): Promise<ErrandOutcome> {
    const [{ connection, api }] = await this.library.toolsFor(context, 'spreadsheets', null);
    const row = rowUnder(LOG_HEADINGS[0], cells, todayIn(context));
    const file = await api.create(title, [[...LOG_HEADINGS], row]);
    await this.library.remember(context, connection, { ...file, isSomeoneElses: false });
    const logged = shorten(row.join(', '), ROW_LENGTH);
    return reported(`Made ${titleOf(file)} and logged ${logged}: ${file.url}`);
  }

  /** The file to add to, or the question that must come first. */
  private async open(
    errand: Addition,
    context: ErrandContext,
    making: (title: string) => DocumentErrand,
  ): Promise<OpenFile | ErrandOutcome> {
    const kind = errand.action === 'log_row' ? 'sheet' : 'doc';
    const tool = 'tool' in errand ? errand.tool : null;
    await this.library.toolsFor(context, kind === 'doc' ? 'documents' : 'spreadsheets', tool);
    const wanted = { file: errand.file, kind, tool } as const;
    const files = await this.library.locate(context, wanted);
    const [file] = files;
    if (!file) {
      const says = noSuchFile(wanted);
      if (!errand.file || errand.file.includes('://')) return reported(says, { isFinal: true });
      const make = making(asTitle(shorten(errand.file, LONGEST_NAME)));
      return reported(says, { isFinal: true, ...asking('Should I make it?', make) });
    }
    if (files.length > 1) return whichFile(errand, files as FoundFile[]);
    if (file.kind !== kind) return reported(`That link is not a ${kind}.`, { isFinal: true });
    if ('title' in file && file.isSomeoneElses) {
      const says = `${titleOf(file)} belongs to someone else, who would see this: ${file.url}\n`;
      return aboutFile(says, asking('Add it there?', { ...errand, file: file.url }));
    }
    return this.library.open(context, file);
  }

  private async write<Name extends 'documents' | 'spreadsheets'>(
    { file, connection }: OpenFile,
    capability: Name,
    context: ErrandContext,
    work: (api: Capabilities[Name]) => Promise<string>,
  ): Promise<ErrandOutcome> {
    const tools = await this.library.toolsFor(context, capability, file.tool);
    const { api } = tools.find((each) => each.connection.id === connection.id) ?? tools[0];
    try {
      return aboutFile(`${await work(api)} ${titleOf(file)}: ${file.url}`, { isFinal: false });
    } catch (error) {
      if (!isFault(error, 'refused', 'not_found', 'missing_scope')) throw error;
      // A drive may read a file that only the file's own tool can change.
      if (!tools.some((each) => each.connection.tool === file.tool)) {
        throw new ToolError(file.tool, 'not_connected');
      }
      if (error.fault !== 'refused') throw error;
      return aboutFile(`I can read ${titleOf(file)} but not edit it, so nothing has changed.`);
    }
  }
}

function asking(text: string, errand: DocumentErrand): Pick<ErrandOutcome, 'question'> {
  return { question: { text, ask: 'confirm', pending: ifConfirmed(errand) } };
}

function todayIn({ speaker }: ErrandContext): string {
  return dateIn(speaker.now, speaker.zone);
}
