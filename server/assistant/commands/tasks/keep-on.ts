import { z } from 'zod';
import { paragraph, sentence } from '../../../language/wording/phrasing.js';
import { formatMoment } from '../../../language/wording/times.js';
import { isFollowUpStopped } from '../../../scheduler/wording/plan-limits.js';
import type { Task } from '../../../tasks/task.entity.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { keepOn, nagGap } from '../../../tasks/transitions.js';
import { defineCommand } from '../command.js';
import { titleOf, type Replier, type ReplyPart } from '../reply-part.js';
import { editTasks, taskId, undoTaskChange } from './editing.js';
import { named, NO_SUCH_TASK, readBack } from './wording.js';

export const keepOnTask = defineCommand({
  name: 'keep_on',
  description: 'Chase a task every 15 minutes, up to six times. Only if they ask.',
  input: z.object({ taskId }),
  risk: 'reversible',
  examples: ['keep on me about the laundry'],
  uses: { tasks: TasksService },
  run: ({ taskId: id }, context) => editTasks([id], context, (task) => keepOn(task, context.now)),
  undo: undoTaskChange,
  describe: (_, describer) => `keep on you about ${named(describer)}`,
  confirm: ([task], replier) => (task ? wordKeepingOn(task, replier) : NO_SUCH_TASK),
});

export function everySoOften(minutes: number): string {
  if (minutes % 60 !== 0) return `every ${minutes} minutes`;
  return minutes === 60 ? 'every hour' : `every ${minutes / 60} hours`;
}

export function wordKeepingOn(task: Task, replier: Replier): ReplyPart {
  const impliesTexts = task.followUpAt ?? task.remindAt ?? true;
  if (isFollowUpStopped(task, replier)) {
    return { ...readBack('Still on your list:', [task], replier), impliesTexts };
  }
  const from = task.remindAt ?? task.followUpAt;
  const start = from && formatMoment(from, replier.zone, replier.now);
  const nudges = `${everySoOften(nagGap(task))} until it's done, up to six times.`;
  const says = paragraph(
    sentence(`I'll keep on you: ${titleOf(task, replier)}`),
    start ? `Expect me ${start}, then ${nudges}` : `Expect me ${nudges}`,
  );
  return { says, about: [task], impliesTexts };
}
