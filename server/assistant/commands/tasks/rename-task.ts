import { z } from 'zod';
import { titleSchema } from '../../../../common/contracts/tasks.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { defineCommand } from '../command.js';
import { quote } from '../reply-part.js';
import { editTasks, taskId, undoTaskChange } from './editing.js';
import { named, NO_SUCH_TASK, readBack } from './wording.js';

export const renameTask = defineCommand({
  name: 'rename_task',
  description: 'Rename a task.',
  input: z.object({ taskId, title: titleSchema }),
  risk: 'reversible',
  examples: ['rename laundry to wash the towels'],
  uses: { tasks: TasksService },
  run: ({ taskId: id, title }, context) => editTasks([id], context, (task) => ({ ...task, title })),
  undo: undoTaskChange,
  describe: ({ title }, describer) => `rename ${named(describer)} to ${quote(title, describer)}`,
  confirm: (tasks, replier) => (tasks[0] ? readBack('Renamed:', tasks, replier) : NO_SUCH_TASK),
});
