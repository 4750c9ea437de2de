import { z } from 'zod';
import { isDose } from '../../../tasks/doses.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { defineCommand } from '../command.js';
import { mention } from '../reply-part.js';
import { taskId } from '../tasks/editing.js';

export const askWhatToDo = defineCommand({
  name: 'ask_what_to_do',
  description: 'Offer the likely choices for the task in hand, when a text may have asked for one.',
  input: z.object({ taskId }),
  risk: 'talk',
  isInternal: true,
  examples: [],
  uses: { tasks: TasksService },
  run: (input, { tasks, profile }) => tasks.byIds(profile.id, [input.taskId]),
  confirm: (tasks, replier) => ({
    says: '',
    about: tasks,
    isUnsure: true,
    question: {
      text: `Is "${mention(tasks, replier)}" done? If not, give me a new time${tasks.some(isDose) ? '' : ', or say "drop it"'}.`,
      ask: 'done',
    },
  }),
});
