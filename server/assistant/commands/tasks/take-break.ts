import { z } from 'zod';
import { MAX_FOCUS_MINUTES } from '../../../../common/contracts/today.js';
import { paragraph } from '../../../language/wording/phrasing.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { start } from '../../../tasks/transitions.js';
import { defineCommand } from '../command.js';
import { editTasks, taskId, undoTaskChange } from './editing.js';
import { checkingBack, minutesIn } from './start-task.js';
import { named, NO_SUCH_TASK } from './wording.js';

const USUAL_BREAK_MINUTES = 10;

export const takeBreak = defineCommand({
  name: 'take_break',
  description: 'A short break from the task they are working on, after which the app checks back.',
  input: z.object({ taskId, minutes: z.int().min(1).max(MAX_FOCUS_MINUTES).nullable() }),
  risk: 'reversible',
  examples: [],
  read({ words }, context) {
    const [latest] = context.prompts;
    const task = context.openTasks.find(
      ({ id, followUpStep }) =>
        followUpStep === 'check_back' || (latest?.ask === 'focus' && latest.taskIds.includes(id)),
    );
    const minutes = minutesIn(words, context);
    return task
      ? { taskId: task.id, minutes: minutes && Math.min(minutes, MAX_FOCUS_MINUTES) }
      : null;
  },
  uses: { tasks: TasksService },
  run: ({ taskId: id, minutes }, context) =>
    editTasks([id], context, (task) =>
      start(task, context.profile.timezone, context.now, minutes ?? USUAL_BREAK_MINUTES),
    ),
  undo: undoTaskChange,
  describe: (_, describer) => `check back on ${named(describer)} after a break`,
  confirm: ([task], replier) =>
    task
      ? {
          says: paragraph('Enjoy the break.', checkingBack(task, replier)),
          about: [task],
          impliesTexts: true,
        }
      : NO_SUCH_TASK,
});
