import { Injectable } from '@nestjs/common';
import type { Tool } from '../../../../common/contracts/integrations.js';
import type { Capability } from '../../../integrations/capabilities/capabilities.js';
import type { Contents, FileRef, FoundFile } from '../../../integrations/capabilities/documents.js';
import { Catalogue } from '../../../integrations/catalogue.js';
import type { Connection } from '../../../integrations/connection.entity.js';
import { fileLinkedBy } from '../../../integrations/file-links.js';
import { KnownFiles } from '../../../integrations/known-files.js';
import { onFault, ToolError } from '../../../integrations/tool-error.js';
import { Toolbox, type Opened } from '../../../integrations/toolbox.js';
import type { Call } from '../../dialogue/call.js';
import type { CommandContext } from '../command.js';
import { reported, type ReplyPart } from '../reply-part.js';
import { closestTo, isNamed, stemsOf } from './file-names.js';
import type { Wanted } from './inputs.js';
import { noSuchFile, whichFile } from './word-files.js';

export const MOST_FOUND = 5;
const USUAL_TOOLS = { doc: 'googledocs', sheet: 'googlesheets' } as const;

interface Matches {
  files: FoundFile[];
  /** Every file of theirs was searched, and not only those that we made or were shown. */
  sawAll: boolean;
}

export interface OpenFile extends Contents {
  file: FoundFile;
  connection: Connection;
}

/** A user's files across their tools: which one they mean, and which tool can open it. */
@Injectable()
export class Library {
  constructor(
    private readonly toolbox: Toolbox,
    private readonly catalogue: Catalogue,
    private readonly known: KnownFiles,
  ) {}

  /** The tools that could serve for `tool`, best first. With null, any provider's will do. */
  async toolsFor<Name extends Capability>(
    { profile }: CommandContext,
    capability: Name,
    tool: Tool | null,
  ): Promise<[Opened<Name>, ...Opened<Name>[]]> {
    const usual = tool ?? USUAL_TOOLS[capability === 'spreadsheets' ? 'sheet' : 'doc'];
    const rank = ({ connection }: Opened<Name>): number =>
      4 * Number(!this.catalogue.shareProvider(connection.tool, usual)) +
      2 * Number(connection.needsReconnect) +
      Number(connection.tool !== usual);
    const [best, ...others] = (await this.toolbox.openAll(profile.id, capability))
      .filter(({ connection }) => !tool || this.serves(connection, tool))
      .sort((first, second) => rank(first) - rank(second));
    if (!best) throw new ToolError(usual, 'not_connected');
    return [best, ...others];
  }

  /** One file if it is clear which they mean. */
  async locate(context: CommandContext, wanted: Wanted): Promise<(FileRef | FoundFile)[]> {
    const { file: name, kind } = wanted;
    const linked = name && fileLinkedBy(name);
    if (linked) return [linked];
    await this.toolsFor(context, 'files', kind === 'sheet' ? USUAL_TOOLS.sheet : wanted.tool);
    const known = await this.knownTo(context, wanted);
    if (!name) return known.slice(0, 1);
    const files = known.length > 0 ? known : (await this.find(context, wanted)).files;
    const openable = files.filter((file) => file.kind !== 'other');
    return closestTo(name, openable).slice(0, MOST_FOUND);
  }

  /** Up to one more than can be shown, those that we know first. */
  async find(context: CommandContext, wanted: Wanted): Promise<Matches> {
    const tools = (await this.toolbox.openAll(context.profile.id, 'files')).filter(
      ({ connection }) => this.looksIn(connection.tool, wanted, context),
    );
    if (tools.length === 0) throw new ToolError(wanted.tool ?? 'googledrive', 'not_connected');
    const searches = tools.flatMap(({ api }) => api.search ?? []);
    const words = stemsOf(wanted.file ?? '');
    const files = await this.knownTo(context, wanted);
    for (const search of wanted.file && words.length === 0 ? [] : searches) {
      const found = await search.find(words, wanted.kind, MOST_FOUND + 1);
      files.push(...found.filter(({ id }) => !files.some((file) => file.id === id)));
    }
    return { files: files.slice(0, MOST_FOUND + 1), sawAll: searches.some((one) => one.seesAll) };
  }

  /** The file that a call means, or else what to say. */
  async openWanted(context: CommandContext, call: Call & Wanted): Promise<OpenFile | ReplyPart> {
    const files = await this.locate(context, call);
    if (!files[0]) return reported(noSuchFile(call), { isFinal: true });
    return files[1] ? whichFile(call, files as FoundFile[]) : this.open(context, files[0]);
  }

  /** Reads a file with the first tool that is let in, and makes it the one last used. */
  async open(context: CommandContext, ref: FileRef | FoundFile): Promise<OpenFile> {
    const tools = await this.toolsFor(context, 'files', ref.tool);
    for (const { connection, api } of tools) {
      const contents = await api.read(ref).catch(onFault(null, 'not_found', 'refused'));
      if (!contents) continue;
      const file = { ...contents.file, isSomeoneElses: 'title' in ref && ref.isSomeoneElses };
      await this.remember(context, connection, file);
      return { ...contents, file, connection };
    }
    if (tools.some(({ connection }) => connection.needsReconnect)) {
      throw new ToolError(ref.tool, 'reconnect');
    }
    await context.locked(({ id }) => this.known.forget(id, ref));
    const couldOpenAny = tools.some(({ api }) => api.opensAnyFile);
    throw new ToolError(ref.tool, couldOpenAny ? 'not_found' : 'not_connected');
  }

  remember(context: CommandContext, connection: Connection, file: FoundFile): Promise<void> {
    return context.locked(() => this.known.remember(connection, file));
  }

  /** The provider that they named. A "doc" with a name is Google's, if they have Google's files. */
  private looksIn(
    candidate: Tool,
    { file, kind, tool }: Wanted,
    { profile }: CommandContext,
  ): boolean {
    const isUsual = (each: Tool): boolean => this.catalogue.shareProvider(each, USUAL_TOOLS.doc);
    if (tool) return this.catalogue.shareProvider(candidate, tool);
    const hasUsual = this.catalogue
      .capabilitiesOf(profile.tools.filter(isUsual))
      .includes('documents');
    return !file || !kind || !hasUsual || isUsual(candidate);
  }

  private async knownTo(context: CommandContext, wanted: Wanted): Promise<FoundFile[]> {
    return (await this.known.of(context.profile.id))
      .filter(({ tool }) => this.looksIn(tool, wanted, context))
      .filter(({ kind }) => !wanted.kind || kind === wanted.kind)
      .filter((file) => !wanted.file || isNamed(wanted.file, file));
  }

  /** A provider's drive, which has documents and spreadsheets both, stands in for either tool. */
  private serves({ tool: connected }: Connection, tool: Tool): boolean {
    const { documents, spreadsheets } = this.catalogue.find(connected)?.capabilities ?? {};
    const isDrive = Boolean(documents && spreadsheets);
    return connected === tool || (isDrive && this.catalogue.shareProvider(connected, tool));
  }
}
