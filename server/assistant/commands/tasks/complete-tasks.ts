import { z } from 'zod';
import { inTone, paragraph, sentence, vary } from '../../../language/wording/phrasing.js';
import { PRAISE } from '../../../scheduler/wording/phrases/review.js';
import { isReminderStopped } from '../../../scheduler/wording/plan-limits.js';
import { reminderTime } from '../../../scheduler/wording/task-times.js';
import { TaskChanges, type Completions } from '../../../tasks/task-changes.js';
import type { Task } from '../../../tasks/task.entity.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { byUrgency } from '../../../tasks/transitions.js';
import { defineCommand } from '../command.js';
import { COMPLETED_LEADS } from '../phrases.js';
import { mention, titleOf, type Replier, type ReplyPart } from '../reply-part.js';
import { taskIds, undoTaskChange } from './editing.js';
import { named, NO_SUCH_TASK, offerChange } from './wording.js';

interface Completed extends Completions {
  openCount: number;
  /** Another task that is due. */
  waiting: Task | null;
}

export const completeTasks = defineCommand({
  name: 'complete_tasks',
  description: 'Mark tasks done. For a repeat, this ends one occurrence.',
  input: z.object({ taskIds }),
  risk: 'closing',
  examples: ['done', 'finished the laundry', 'mark laundry done'],
  uses: { tasks: TasksService, taskChanges: TaskChanges },
  async run(input, { tasks, taskChanges, profile, changeId, changed }): Promise<Completed> {
    const completions = await taskChanges.complete(profile, changeId, input.taskIds);
    if (completions.done.length > 0) changed();
    const open = await tasks.openFor(profile.id);
    const [waiting = null] = open
      .filter((task) => task.remindedAt && !task.isAppointment)
      .sort(byUrgency);
    return { ...completions, openCount: open.length, waiting };
  },
  undo: undoTaskChange,
  merge: (first, second) =>
    first.done.length > 0 && first.already.length === 0 && second.done.length > 0
      ? { ...second, done: [...first.done, ...second.done] }
      : null,
  describe: (_, describer) => `mark ${named(describer)} done`,
  offer: (_, describer) => offerChange((what) => `mark ${what} done`, describer),
  confirm(completed, replier) {
    const { done, already } = completed;
    if (done.length + already.length === 0) return NO_SUCH_TASK;
    const says = sentence(`Already checked off: ${mention(already, replier)}`);
    return [
      ...(done.length > 0 ? [wordDone(completed, replier)] : []),
      ...(already.length > 0 ? [{ says, about: already }] : []),
    ];
  },
});

function wordDone({ done, openCount, waiting }: Completed, replier: Replier): ReplyPart {
  const { voice } = replier;
  const [task, another] = done;
  const next =
    !another && task?.repeat && !isReminderStopped(task, replier) && reminderTime(task, replier);
  const ended = done.filter(({ repeat, closedAt }) => repeat && closedAt);
  const says = paragraph(
    sentence(`${vary(COMPLETED_LEADS[voice.mode], replier)} ${mention(done, replier)}`),
    vary(inTone(PRAISE, voice), replier),
    next && `The next one comes ${next}.`,
    ended.length > 0 &&
      (another
        ? sentence(`That was the last time for ${mention(ended, replier)}`)
        : 'That was the last one.'),
    openCount === 0 && "That's your whole list.",
    another && '(Say "undo" if I got that wrong.)',
    waiting && sentence(`Still open: ${titleOf(waiting, replier)}`),
  );
  return { says, about: waiting ? [waiting] : done, tasks: done };
}
