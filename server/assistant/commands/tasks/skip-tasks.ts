import { z } from 'zod';
import { daysSchema } from '../../../../common/contracts/local-time.js';
import type { Task } from '../../../tasks/task.entity.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { toNextOccurrence } from '../../../tasks/transitions.js';
import type { Call } from '../../dialogue/call.js';
import { defineCommand } from '../command.js';
import { deferTasks } from './defer-tasks.js';
import { editTasks, taskIds, undoTaskChange } from './editing.js';
import { named, NO_SUCH_TASK, readBack } from './wording.js';

export const skipTasks = defineCommand({
  name: 'skip_tasks',
  description: 'Skip one occurrence of a repeat.',
  input: z.object({ taskIds, on: daysSchema.optional() }),
  risk: 'closing',
  examples: ['skip vitamins today'],
  uses: { tasks: TasksService },
  async run({ taskIds: ids, on }, context) {
    const found = await context.tasks.byIds(context.profile.id, ids);
    // Only the next occurrence can be skipped, so "skip Friday" must not skip today's.
    const isElsewhere = ({ occurrenceOn: day }: Task): boolean =>
      !!on && !!day && (day < on.first || day > on.last);
    if (found.some(isElsewhere)) return { tasks: found, isSkipped: false };

    const repeatIds = found.filter(({ repeat }) => repeat).map(({ id }) => id);
    if (repeatIds.length === 0) {
      // For any other task it means "not now".
      context.followWith([{ command: deferTasks.name, taskIds: ids } as Call]);
      return null;
    }
    const skip = (task: Task): Task => toNextOccurrence(task, context.profile);
    return { tasks: await editTasks(repeatIds, context, skip, 'skipped'), isSkipped: true };
  },
  undo: undoTaskChange,
  describe: (_, describer) => `skip ${named(describer)} this time`,
  confirm(result, replier) {
    if (!result) return [];
    if (result.tasks.length === 0) return NO_SUCH_TASK;
    const lead = result.isSkipped
      ? 'Skipping just this once:'
      : 'I can only skip the next one, so nothing changed:';
    return readBack(lead, result.tasks, replier);
  },
});
