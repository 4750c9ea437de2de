import { z } from 'zod';
import type { TargetedRequest } from '../../../language/patterns/reading.js';
import { listRow } from '../../../scheduler/wording/task-times.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import type { Pending } from '../../dialogue/pending.js';
import { defineCommand } from '../command.js';
import { listOf } from '../reply-part.js';
import { taskIds } from '../tasks/editing.js';

export const askWhichTask = defineCommand({
  name: 'ask_which_task',
  description: 'Ask which of these tasks a request is for.',
  input: z.object({ taskIds, request: z.custom<TargetedRequest>() }),
  risk: 'talk',
  isInternal: true,
  examples: [],
  uses: { tasks: TasksService },
  run: async ({ taskIds: ids, request }, { tasks, profile }) => ({
    tasks: await tasks.byIds(profile.id, ids),
    request,
  }),
  confirm: ({ tasks, request }, replier) => ({
    says: 'That could be:',
    list: listOf(tasks, replier, listRow),
    about: tasks,
    isUnsure: true,
    question: {
      text: 'Which one do you mean?',
      ask: 'which',
      pending: { request } satisfies Pending,
      unasked: "I couldn't tell which task you meant for one part, so I left it.",
    },
  }),
});
