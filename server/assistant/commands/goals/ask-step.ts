import { z } from 'zod';
import { TasksService } from '../../../tasks/tasks.service.js';
import { defineCommand } from '../command.js';
import { quote } from '../reply-part.js';
import { openTasks, taskId } from '../tasks/editing.js';
import { firstStepFor } from '../tasks/first-steps.js';
import { NO_SUCH_TASK } from '../tasks/wording.js';
import { goalMeant } from './goal-meant.js';
import { askingForStep } from './wording.js';

export const askStep = defineCommand({
  name: 'ask_step',
  description: 'Help them find a first step for a goal, where no model can propose some.',
  input: z.object({ taskId }),
  risk: 'talk',
  isInternal: true,
  examples: [],
  read(heard, context) {
    const goal = goalMeant(heard, context);
    return goal && { taskId: goal.taskId };
  },
  uses: { tasks: TasksService },
  run: (input, context) => openTasks([input.taskId], context),
  confirm: ([goal], replier) =>
    goal
      ? askingForStep(
          `One way into ${quote(goal.title, replier)}: ${firstStepFor(goal.title)}`,
          "What's one thing you could finish in half an hour?",
          goal,
        )
      : NO_SUCH_TASK,
});
