import { z } from 'zod';
import { TOOL_NAMES } from '../../../../common/contracts/integrations.js';
import { Imports } from '../../../integrations/task-sync/imports.js';
import { DAYS_AHEAD } from '../../../integrations/task-sync/reconcile.js';
import { Toolbox } from '../../../integrations/toolbox.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { byUrgency } from '../../../tasks/transitions.js';
import { defineCommand } from '../command.js';
import { reported } from '../reply-part.js';
import { wordList } from '../tasks/list-tasks.js';
import { taskToolSchema } from './add-synced-task.js';

export const listSyncedTasks = defineCommand({
  name: 'list_synced_tasks',
  description: 'What is overdue or due soon for them in Todoist or Linear, read afresh.',
  input: z.object({ tool: taskToolSchema }),
  risk: 'read',
  tool: 'tasks',
  examples: ["what's due in Todoist?"],
  uses: { toolbox: Toolbox, imports: Imports, tasks: TasksService },
  async run({ tool }, { toolbox, imports, tasks, profile }) {
    const { connection, api } = await toolbox.openTool(profile.id, 'tasks', tool);
    await imports.sync(connection, api);
    const open = await tasks.openFor(profile.id);
    return { tool, tasks: open.filter(({ source }) => source === tool).sort(byUrgency) };
  },
  confirm: ({ tool, tasks }, replier) =>
    tasks.length > 0
      ? wordList({ tasks, about: null, on: null }, replier)
      : reported(
          `Nothing from ${TOOL_NAMES[tool]} is on your list. I bring in what's overdue or due within ${DAYS_AHEAD} days.`,
        ),
});
