import { z } from 'zod';
import { capture } from '../../../language/patterns/pattern.js';
import { findDurations } from '../../../language/time/find-durations.js';
import { paragraph, sentence } from '../../../language/wording/phrasing.js';
import { MINUTES_A_DAY } from '../../../platform/local-time.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { atPace, SHORTEST_NAG_MINUTES } from '../../../tasks/transitions.js';
import { A_GUESS } from '../../dialogue/call.js';
import { defineCommand } from '../command.js';
import { titleOf } from '../reply-part.js';
import { editTasks, taskId, undoTaskChange } from './editing.js';
import { everySoOften, wordKeepingOn } from './keep-on.js';
import { named, NO_SUCH_TASK } from './wording.js';

export const EVERY =
  /^(?!.*\b(?:don'?t|not|stop|quit|no)\b).*\b(?:every|each) ((?:\S+ ){0,2}\d*(?:min\w*|h(?:ou)?rs?))\b/i;

export const setTaskPace = defineCommand({
  name: 'set_task_pace',
  description: 'Set how often to chase one task. 0 is never.',
  input: z.object({ taskId, everyMinutes: z.int().min(0).max(MINUTES_A_DAY) }),
  risk: 'reversible',
  examples: ["don't nag me about this", 'nag me every 10 minutes'],
  read({ words, named, focus }) {
    const [task, another] = named[0] ? named : focus;
    const gap = capture(words, EVERY);
    const everyMinutes =
      gap === null
        ? 0
        : (findDurations(/^h/i.test(gap) && !/^half/i.test(gap) ? 'an hour' : gap)[0]?.minutes ??
          0);
    return task && everyMinutes <= MINUTES_A_DAY
      ? { taskId: task.id, everyMinutes, ...(another && { confidence: A_GUESS }) }
      : null;
  },
  uses: { tasks: TasksService },
  async run({ taskId: id, everyMinutes }, context) {
    const [task] = await editTasks([id], context, (old) => atPace(old, everyMinutes, context.now));
    return { task, wasTooOften: everyMinutes > 0 && everyMinutes < SHORTEST_NAG_MINUTES };
  },
  undo: undoTaskChange,
  describe: ({ everyMinutes }, describer) =>
    everyMinutes === 0
      ? `stop following up on ${named(describer)}`
      : `keep on you about ${named(describer)} ${everySoOften(everyMinutes)}`,
  confirm({ task, wasTooOften }, replier) {
    if (!task) return NO_SUCH_TASK;
    if (task.nagMinutes === 0) {
      const says = paragraph(
        sentence(`No more follow-ups: ${titleOf(task, replier)}`),
        task.remindAt || task.repeat ? 'Its reminder still comes.' : 'It stays on your list.',
      );
      return { says, about: [task] };
    }
    const part = wordKeepingOn(task, replier);
    return { ...part, says: paragraph(part.says, wasTooOften && "That's as often as I go.") };
  },
});
