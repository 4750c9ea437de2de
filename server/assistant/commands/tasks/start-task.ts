import { z } from 'zod';
import { paragraph, sentence, vary } from '../../../language/wording/phrasing.js';
import { formatNearbyMoment } from '../../../language/wording/times.js';
import { isFollowUpStopped } from '../../../scheduler/wording/plan-limits.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { start } from '../../../tasks/transitions.js';
import { defineCommand } from '../command.js';
import { FIRST_STEPS, STARTED_LEADS } from '../phrases.js';
import { titleOf } from '../reply-part.js';
import { editTasks, taskId, undoTaskChange } from './editing.js';
import { named, NO_SUCH_TASK } from './wording.js';

export const startTask = defineCommand({
  name: 'start_task',
  description:
    'They are starting now, so check back in 25 minutes. firstStep is for a two-minute start.',
  input: z.object({ taskId, firstStep: z.boolean() }),
  risk: 'reversible',
  examples: ['on it', 'starting the laundry now'],
  uses: { tasks: TasksService },
  async run({ taskId: id, firstStep }, context) {
    const { profile, now } = context;
    const [task] = await editTasks([id], context, (old) => start(old, profile.timezone, now));
    return { task, firstStep };
  },
  undo: undoTaskChange,
  describe: (_, describer) => `check back on ${named(describer)} in 25 minutes`,
  confirm({ task, firstStep }, replier) {
    if (!task) return NO_SUCH_TASK;
    const { voice, zone, now } = replier;
    const lead = firstStep ? 'Two minutes, no more:' : vary(STARTED_LEADS[voice.mode], replier);
    const when =
      !isFollowUpStopped(task, replier) &&
      task.followUpAt &&
      formatNearbyMoment(task.followUpAt, zone, now);
    const says = paragraph(
      sentence(`${lead} ${titleOf(task, replier)}`),
      firstStep && FIRST_STEPS[voice.struggle ?? 'unknown'],
      when && `I'll check back ${/^\d/.test(when) ? 'at ' : ''}${when}.`,
    );
    return { says, about: [task], impliesTexts: true };
  },
});
