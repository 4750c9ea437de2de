import { z } from 'zod';
import { localDateSchema } from '../../../../common/contracts/local-time.js';
import { vary } from '../../../language/wording/phrasing.js';
import { formatNearbyDay } from '../../../language/wording/times.js';
import { dateIn } from '../../../platform/local-time.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { defineCommand } from '../command.js';
import { PICKED_LEADS } from '../phrases.js';
import { editTasks, taskId, undoTaskChange } from './editing.js';
import { named, NO_SUCH_TASK, readBack } from './wording.js';

export const pickTask = defineCommand({
  name: 'pick_task',
  description: 'Make a task their one thing for a day.',
  input: z.object({ taskId, on: localDateSchema }),
  risk: 'reversible',
  examples: [],
  uses: { tasks: TasksService },
  run: ({ taskId: id, on }, context) =>
    editTasks([id], context, (task) => ({ ...task, pickedOn: on })),
  undo: undoTaskChange,
  describe: (_, describer) => `make ${named(describer)} your one thing`,
  confirm([task], replier) {
    if (!task) return NO_SUCH_TASK;
    const today = dateIn(replier.now, replier.zone);
    const lead = vary(PICKED_LEADS[replier.voice.mode], replier);
    const day = formatNearbyDay(task.pickedOn ?? today, today);
    const part = readBack(`${lead} Your one thing for ${day}:`, [task], replier);
    return { ...part, impliesTexts: true };
  },
});
