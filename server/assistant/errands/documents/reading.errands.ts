import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { FoundFile } from '../../../integrations/capabilities/documents.js';
import { ApiError } from '../../../platform/http/api-error.js';
import { timeOfTask } from '../../../tasks/task-time.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { previewList } from '../../../tasks/import/preview.js';
import { reported, type ErrandOutcome } from '../errand-outcome.js';
import { Errands, type ErrandContext } from '../errands.js';
import { FIND_FILES, OFFER_TASKS_FROM_FILE, READ_FILE, type ErrandOf } from './documents.types.js';
import { Library, MOST_FOUND, type OpenFile } from './library.js';
import { listIn, offerTasks } from './task-offer.js';
import {
  aboutFile,
  glimpse,
  noSuchFile,
  nounFor,
  titleOf,
  whichFile,
  withLinkTo,
} from './word-files.js';

const ONLY_SHARED_PAGES = ' I search the titles of the pages that you shared with me.';

/** Reads and finds files. None of these changes anything. */
@Injectable()
export class ReadingErrands implements OnModuleInit {
  constructor(
    private readonly errands: Errands,
    private readonly library: Library,
    private readonly tasks: TasksService,
  ) {}

  onModuleInit(): void {
    this.errands.handle(READ_FILE, async (errand, context) => {
      const opened = await this.open(errand, context);
      if ('says' in opened) return [opened];
      const { file, text, isCut } = opened;
      const data = { title: file.title, text, isOnlyTheStart: isCut };
      return [aboutFile(glimpse(opened), { data, isFinal: false })];
    });
    this.errands.handle(OFFER_TASKS_FROM_FILE, async (errand, context) => {
      const opened = await this.open(errand, context);
      return ['says' in opened ? opened : await this.offer(opened, context)];
    });
    this.errands.handle(FIND_FILES, async (errand, context) => [await this.find(errand, context)]);
  }

  private async open(
    errand: ErrandOf<'read_file' | 'offer_tasks_from_file'>,
    context: ErrandContext,
  ): Promise<OpenFile | ErrandOutcome> {
    const files = await this.library.locate(context, errand);
    if (!files[0]) return reported(noSuchFile(errand), { isFinal: true });
    if (files.length > 1) return whichFile(errand, files as FoundFile[]);
    return this.library.open(context, files[0]);
  }

  private async offer(opened: OpenFile, context: ErrandContext): Promise<ErrandOutcome> {
    const { now, zone, country } = context.speaker;
    const listed = (await this.tasks.listedFor(context.profile.id)).map((task) => ({
      title: task.title,
      time: timeOfTask(task, zone),
    }));
    try {
      const { rows } = await previewList(listIn(opened), listed, { now, zone, country });
      return offerTasks(opened, rows);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return aboutFile(`I can't read ${titleOf(opened.file)} as tasks. ${error.message}`);
    }
  }

  private async find(
    { name, kind, tool }: ErrandOf<'find_files'>,
    context: ErrandContext,
  ): Promise<ErrandOutcome> {
    // People call any file a doc, so the kind only narrows a search that it does not empty.
    let { files, sawAll } = await this.library.find(context, { file: name, kind, tool });
    if (files.length === 0 && name && kind) {
      ({ files, sawAll } = await this.library.find(context, { file: name, kind: null, tool }));
    }
    const [first] = files;
    if (!first) {
      const nothing = `I found no ${nounFor({ kind, tool })}${name ? ` called ${titleOf({ title: name })}` : 's'}.`;
      const why = ' I can see only the files I made or that you sent me a link to.';
      const reach = tool === 'notion' ? ONLY_SHARED_PAGES : sawAll ? '' : why;
      return reported(nothing + reach, { isFinal: true });
    }
    if (files.length === 1) {
      if (first.kind !== 'other') {
        const [{ connection }] = await this.library.toolsFor(context, 'files', first.tool);
        await this.library.remember(context, connection, first);
      }
      return aboutFile(`Here it is: ${withLinkTo(first)}`);
    }
    const rows = files.slice(0, MOST_FOUND).map((file) => `- ${withLinkTo(file)}`);
    const more = files.length > MOST_FOUND ? ['There are more: try more of the title.'] : [];
    return aboutFile(['I found:', ...rows, ...more].join('\n'));
  }
}
