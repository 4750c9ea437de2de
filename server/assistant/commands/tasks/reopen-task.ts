import { z } from 'zod';
import { userText } from '../../../../common/contracts/endpoint.js';
import { localDateSchema } from '../../../../common/contracts/local-time.js';
import { matchTitle, onlyNamed } from '../../../language/match-title.js';
import { pastDays } from '../../../language/time/past-days.js';
import { paragraph, sentence } from '../../../language/wording/phrasing.js';
import { formatNearbyDay } from '../../../language/wording/times.js';
import { after, dateIn, DAY } from '../../../platform/local-time.js';
import { RecordEdits } from '../../../tasks/record-edits.js';
import { wakingDay } from '../../../tasks/record.js';
import { TaskChanges } from '../../../tasks/task-changes.js';
import { TaskRecord } from '../../../tasks/task-record.js';
import type { Task } from '../../../tasks/task.entity.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { defineCommand, mayBeLeftOut, type Using } from '../command.js';
import { quote, titleOf } from '../reply-part.js';
import { undoTaskChange } from './editing.js';
import { wordWeek } from './word-completed.js';
import { listIsFull, readBack } from './wording.js';

const MOST_SEARCHED = 50;
const POINTS_BACK = /^(?:it|that|this)(?: one| task)?$/i;

export const reopenTask = defineCommand({
  name: 'reopen_task',
  description:
    'Put a finished or dropped task back on the list, or take back the last count of a habit or repeat.',
  input: z.object({
    words: userText.nullable().describe('Part of its title. Null is the one last closed.'),
    on: mayBeLeftOut(localDateSchema).describe('The day whose count to take back.'),
  }),
  risk: 'reversible',
  examples: [
    'reopen',
    'reopen that',
    'reopen [the essay](words)',
    'put [laundry](words) back on my list',
    "turns out I didn't finish [the essay](words)",
    "actually I didn't",
  ],
  uses: {
    tasks: TasksService,
    taskChanges: TaskChanges,
    record: TaskRecord,
    recordEdits: RecordEdits,
  },
  async run(input, context) {
    const { tasks, taskChanges, recordEdits, profile, changeId, changed, text, now } = context;
    const words = input.words && !POINTS_BACK.test(input.words) ? input.words : null;
    const listed = await tasks.openFor(profile.id);
    const [task] = candidates(words, await lastFinished(listed, context));
    if (task?.status === 'open') {
      const day =
        input.on ??
        pastDays(text.body, wakingDay(now, profile.timezone), context.speaker)?.last ??
        null;
      const takenBack = await recordEdits.markNotDone(profile, changeId, task, day);
      if (takenBack) changed();
      return { words, open: [task], takenBack };
    }
    const open = onlyNamed(task?.title ?? words ?? '', listed);
    if (!task || open.some(({ title }) => title === task.title)) return { words, open };

    const reopened = await taskChanges.reopen(profile, changeId, task);
    if (reopened) changed();
    return { words, open, reopened };
  },
  undo: undoTaskChange,
  describe: ({ words }, describer) =>
    `put ${words ? quote(words, describer) : 'your last task'} back on your list`,
  confirm({ words, open, reopened, takenBack }, replier) {
    if (takenBack) {
      const { task, day } = takenBack;
      const when = formatNearbyDay(day, dateIn(replier.now, replier.zone));
      const says = sentence(`No longer logged for ${when}: ${titleOf(task, replier)}`);
      return {
        says: paragraph(says, task.kind === 'habit' && wordWeek(task, day, replier)),
        about: [task],
      };
    }
    if (reopened) return readBack('Back on your list:', reopened, replier);
    if (reopened === null) return listIsFull(replier);
    if (open.length > 0) return readBack('Already on your list:', open, replier);
    const what = words ? quote(words, replier) : 'anything';
    return { says: `I can't find ${what} that you finished or dropped lately.` };
  },
});

/** Closed tasks, and the habits and repeats that were counted this past week, the latest first. */
async function lastFinished(
  open: Task[],
  { tasks, record, profile, now }: Using<{ tasks: typeof TasksService; record: typeof TaskRecord }>,
): Promise<Task[]> {
  const entries = await record.since(profile, after(now, -7 * DAY));
  const counted = new Map(
    entries
      .filter(({ type }) => type === 'done')
      .map(({ taskId: id, at }) => [id, at] as const)
      .reverse(),
  );
  const timeOfEnd = ({ id, closedAt }: Task): number => Number(closedAt ?? counted.get(id));
  const closed = await tasks.lastClosed(profile.id, MOST_SEARCHED);
  return [...closed, ...open.filter(({ id }) => counted.has(id))].sort(
    (a, b) => timeOfEnd(b) - timeOfEnd(a),
  );
}

function candidates(words: string | null, finished: Task[]): Task[] {
  if (!words) return finished;
  const named = onlyNamed(words, finished);
  const { matches, strong } = matchTitle(words, finished);
  return named[0] || !strong ? named : matches;
}
