import { z } from 'zod';
import { titleSchema } from '../../../../common/contracts/tasks.js';
import { core } from '../../../language/patterns/normalise.js';
import { titleFrom } from '../../../language/patterns/title.js';
import { inTone, paragraph, sentence, vary } from '../../../language/wording/phrasing.js';
import { PRAISE } from '../../../scheduler/wording/phrases/review.js';
import { goalsIn, nextStepOf } from '../../../tasks/goals.js';
import { TaskChanges } from '../../../tasks/task-changes.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { defineCommand } from '../command.js';
import { quote } from '../reply-part.js';
import { taskId, undoTaskChange } from '../tasks/editing.js';
import { named, NO_SUCH_TASK } from '../tasks/wording.js';
import { goalMeant } from './goal-meant.js';
import { countdown, withNextStep } from './wording.js';

export const recordProgress = defineCommand({
  name: 'record_progress',
  description: 'Note progress on a goal that finishes no step, in their words.',
  input: z.object({ taskId: taskId.describe('The goal.'), note: titleSchema }),
  risk: 'reversible',
  examples: [],
  read(heard, context) {
    const goal = goalMeant(heard, context);
    const note = titleFrom(core(heard.words));
    // "Did 3 slides" is about the slides, if they are no step.
    const isOfOtherTask =
      heard.named.length > 0 && heard.named.every(({ kind, goalId }) => kind !== 'goal' && !goalId);
    return goal && note && !isOfOtherTask ? { ...goal, note } : null;
  },
  uses: { tasks: TasksService, taskChanges: TaskChanges },
  async run({ taskId: id, note }, { tasks, taskChanges, profile, changeId, changed }) {
    const open = await tasks.openFor(profile.id);
    const goal = goalsIn(open).find((each) => each.id === id);
    if (!goal) return null;
    await taskChanges.recordProgress(profile, changeId, goal, note);
    changed();
    return { goal, note, step: nextStepOf(goal, open) };
  },
  undo: undoTaskChange,
  describe: ({ note }, describer) => `log ${quote(note, describer)} on ${named(describer)}`,
  confirm(result, replier) {
    if (!result) return NO_SUCH_TASK;
    const { goal, note, step } = result;
    const left = countdown(goal, replier);
    const on = `${quote(goal.title, replier)}${left ? ` (${left})` : ''}`;
    const says = paragraph(
      sentence(`Logged on ${on}: ${note}`),
      vary(inTone(PRAISE, replier.voice), replier),
    );
    return withNextStep(says, goal, step, replier);
  },
});
