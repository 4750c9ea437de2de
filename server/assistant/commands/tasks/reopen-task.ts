import { z } from 'zod';
import { userText } from '../../../../common/contracts/endpoint.js';
import { onlyNamed } from '../../../language/match-title.js';
import { TaskChanges } from '../../../tasks/task-changes.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { defineCommand } from '../command.js';
import { quote } from '../reply-part.js';
import { undoTaskChange } from './editing.js';
import { listIsFull, readBack } from './wording.js';

const MOST_SEARCHED = 50;
const POINTS_BACK = /^(?:it|that|this)(?: one| task)?$/i;

export const reopenTask = defineCommand({
  name: 'reopen_task',
  description: 'Put a finished or dropped task back on the list.',
  input: z.object({
    words: userText.nullable().describe('Part of its title. Null is the one last closed.'),
  }),
  risk: 'reversible',
  examples: [
    'reopen',
    'reopen that',
    'reopen [the essay](words)',
    'put [laundry](words) back on my list',
    "turns out I didn't finish [the essay](words)",
  ],
  uses: { tasks: TasksService, taskChanges: TaskChanges },
  async run(input, { tasks, taskChanges, profile, changeId, changed }) {
    const words = input.words && !POINTS_BACK.test(input.words) ? input.words : null;
    const closed = await tasks.lastClosed(profile.id, MOST_SEARCHED);
    const [task] = words ? onlyNamed(words, closed) : closed;
    const open = onlyNamed(task?.title ?? words ?? '', await tasks.openFor(profile.id));
    if (!task || open.some(({ title }) => title === task.title)) return { words, open };

    const reopened = await taskChanges.reopen(profile, changeId, task);
    if (reopened) changed();
    return { words, open, reopened };
  },
  undo: undoTaskChange,
  describe: ({ words }, describer) =>
    `put ${words ? quote(words, describer) : 'your last task'} back on your list`,
  confirm({ words, open, reopened }, replier) {
    if (reopened) return readBack('Back on your list:', reopened, replier);
    if (reopened === null) return listIsFull(replier);
    if (open.length > 0) return readBack('Already on your list:', open, replier);
    const what = words ? quote(words, replier) : 'anything';
    return { says: `I can't find ${what} that you finished or dropped lately.` };
  },
});
