import { z } from 'zod';
import { inflect, inTone, paragraph, sentence, vary } from '../../../language/wording/phrasing.js';
import { OTHER_WAYS_OUT } from '../../../scheduler/wording/phrases/nudges.js';
import { isFollowUpStopped, isReminderStopped } from '../../../scheduler/wording/plan-limits.js';
import type { Task } from '../../../tasks/task.entity.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { defer, needsNewTactic } from '../../../tasks/transitions.js';
import { defineCommand } from '../command.js';
import { DEFERRED_LEADS } from '../phrases.js';
import { mention, type Replier, type ReplyPart } from '../reply-part.js';
import { editTasks, taskIds, undoTaskChange } from './editing.js';
import { named, NO_SUCH_TASK, readBack, withNewTactic } from './wording.js';

export const deferTasks = defineCommand({
  name: 'defer_tasks',
  description: 'They have not done these yet and gave no new time.',
  input: z.object({ taskIds }),
  risk: 'reversible',
  examples: ['not yet', "didn't get to it"],
  uses: { tasks: TasksService },
  run: (input, context) =>
    editTasks(input.taskIds, context, (task) => defer(task, context.profile.timezone, context.now)),
  undo: undoTaskChange,
  describe: (_, describer) => `put off ${named(describer)}`,
  confirm(tasks, replier) {
    const [task, another] = tasks;
    if (!task) return NO_SUCH_TASK;
    const part: ReplyPart = { ...wordDeferred(tasks, replier), impliesTexts: true };
    return !another && needsNewTactic(task) ? withNewTactic(part, OTHER_WAYS_OUT, replier) : part;
  },
});

/** A task returns at its `remindAt` if it has one, and otherwise later, at no promised time. */
function wordDeferred(tasks: Task[], replier: Replier): ReplyPart {
  const lead = vary(inTone(DEFERRED_LEADS, replier.voice), replier);
  const isStopped = (task: Task): boolean =>
    task.remindAt ? isReminderStopped(task, replier) : isFollowUpStopped(task, replier);
  if (tasks.some(isStopped)) return readBack(`${lead} Still on your list:`, tasks, replier);
  if (tasks.some((task) => task.remindAt)) {
    const promise = inflect("I'll bring [it|them] back:", tasks.length);
    return readBack(`${lead} ${promise}`, tasks, replier);
  }
  const promise = inflect("I'll bring [this|these] up again later:", tasks.length);
  return { says: paragraph(lead, sentence(`${promise} ${mention(tasks, replier)}`)), about: tasks };
}
