import { z } from 'zod';
import { TasksService } from '../../../tasks/tasks.service.js';
import { defineCommand } from '../command.js';
import { taskIds } from '../tasks/editing.js';
import { askingTime } from '../tasks/wording.js';

export const askTime = defineCommand({
  name: 'ask_time',
  description: 'Ask when to remind them about these tasks.',
  input: z.object({ taskIds }),
  risk: 'talk',
  isInternal: true,
  examples: ['reschedule laundry'],
  uses: { tasks: TasksService },
  run: (input, { tasks, profile }) => tasks.byIds(profile.id, input.taskIds),
  confirm: askingTime,
});
