import type { ListRow } from '../../../../common/contracts/task-lists.js';
import type { Contents } from '../../../integrations/capabilities/documents.js';
import { asTiming } from '../../../tasks/task-time.js';
import { adding } from '../../dialogue/additions.js';
import { ifConfirmed } from '../../dialogue/pending.js';
import { isListItem } from '../../../tasks/import/line-entries.js';
import type { ErrandOutcome } from '../errand-outcome.js';
import { aboutFile, titleOf, withTime } from './word-files.js';

const MOST_OFFERED = 15;
/** What is left of one text, once the words around the list are in it. */
const ROOM_FOR_ROWS = 1200;

/** In a doc that has lists, the paragraphs between them are not tasks. */
export function listIn({ file, text }: Contents): string {
  const lines = text.split('\n');
  if (file.kind === 'sheet' || !lines.some(isListItem)) return text;
  return lines.filter((line) => isListItem(line) || /^# |:$/.test(line)).join('\n');
}

/** Anyone could have written these titles, so a yes adds only those that were shown whole. */
export function offerTasks({ file, isCut }: Contents, rows: readonly ListRow[]): ErrandOutcome {
  const fresh = rows.filter(({ include }) => include);
  const where = `${isCut ? 'the part I can read of ' : ''}${titleOf(file)}`;
  if (fresh.length === 0) {
    return aboutFile(
      rows.length > 0
        ? `Everything in ${where} is done or already on your list.`
        : `I found no tasks in ${where}.`,
    );
  }

  let list = '';
  const tasks = [];
  for (const { title, time } of fresh.slice(0, MOST_OFFERED)) {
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
  const pending = ifConfirmed({ ...adding(tasks), hasOutsideTitles: true });
  const question = { text, ask: 'confirm', pending } as const;
  return aboutFile(`From ${where}:\n${list}`, { question });
}
