import type { ListRow } from '../../../../common/contracts/task-lists.js';
import { fromApiTime } from '../../../../common/contracts/task-time.js';
import type { Contents } from '../../../integrations/capabilities/documents.js';
import { ApiError } from '../../../platform/http/api-error.js';
import { isListItem } from '../../../tasks/import/line-entries.js';
import { previewList } from '../../../tasks/import/preview.js';
import { asTiming, timeOfTask } from '../../../tasks/task-time.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { asWorded, defineCommand } from '../command.js';
import { askingToRun, quoting, type ReplyPart } from '../reply-part.js';
import { adding } from '../tasks/add-tasks.js';
import { wantedSchema } from './inputs.js';
import { Library } from './library.js';
import { titleOf, withTime } from './word-files.js';

const MOST_OFFERED = 15;
/** What is left of one text, once the words around the list are in it. */
const ROOM_FOR_ROWS = 1200;

export const offerTasksFromFile = defineCommand({
  name: 'offer_tasks_from_file',
  description:
    'Show them the list in a document or a spreadsheet as tasks, which the app adds if they say yes.',
  input: wantedSchema,
  risk: 'read',
  tool: 'files',
  examples: ['make tasks from my Trip doc'],
  uses: { library: Library, tasks: TasksService },
  async run(wanted, context) {
    const { library, tasks, profile, speaker } = context;
    const call = { ...wanted, command: 'offer_tasks_from_file' };
    const opened = await library.openWanted(context, call);
    if ('says' in opened) return opened;

    const { now, zone, country } = speaker;
    const listed = (await tasks.listedFor(profile.id)).map((task) => ({
      title: task.title,
      time: timeOfTask(task, zone),
    }));
    try {
      const { rows } = await previewList(listIn(opened), listed, { now, zone, country });
      return offerTasks(opened, rows);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return quoting(`I can't read ${titleOf(opened.file)} as tasks. ${error.message}`);
    }
  },
  confirm: asWorded,
});

/** In a doc that has lists, the paragraphs between them are not tasks. */
function listIn({ file, text }: Contents): string {
  const lines = text.split('\n');
  if (file.kind === 'sheet' || !lines.some(isListItem)) return text;
  return lines.filter((line) => isListItem(line) || /^# |:$/.test(line)).join('\n');
}

/** Anyone could have written these titles, so a yes adds only those that were shown whole. */
function offerTasks({ file, isCut }: Contents, rows: readonly ListRow[]): ReplyPart {
  const fresh = rows.filter(({ include }) => include);
  const where = `${isCut ? 'the part I can read of ' : ''}${titleOf(file)}`;
  if (fresh.length === 0) {
    return quoting(
      rows.length > 0
        ? `Everything in ${where} is done or already on your list.`
        : `I found no tasks in ${where}.`,
    );
  }

  let list = '';
  const tasks = [];
  for (const { title, time: shown } of fresh.slice(0, MOST_OFFERED)) {
    const time = shown && fromApiTime(shown);
    const line = `- ${withTime(title, time)}\n`;
    if (list.length + line.length > ROOM_FOR_ROWS) break;
    list += line;
    tasks.push({ title, timing: time && asTiming(time), keepOn: false });
  }
  const left = fresh.length - tasks.length;
  const text = [
    tasks.length === 1 ? 'Add it to your list?' : `Add these ${tasks.length} to your list?`,
    ...(left > 0 ? [`For the other ${left}, then text "more tasks from that ${file.kind}".`] : []),
  ].join(' ');
  const question = askingToRun(text, { ...adding(tasks), hasOutsideTitles: true });
  return quoting(`From ${where}:\n${list}`, { question });
}
