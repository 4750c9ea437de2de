import { z } from 'zod';
import { timingSchema } from '../../../language/timing.js';
import { joinWithAnd, vary } from '../../../language/wording/phrasing.js';
import { scheduleFor } from '../../../tasks/schedule.js';
import { isUndated } from '../../../tasks/task-days.js';
import type { TaskEdit } from '../../../tasks/task-history.js';
import type { Task } from '../../../tasks/task.entity.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { move, needsNewTactic } from '../../../tasks/transitions.js';
import { defineCommand } from '../command.js';
import { DROPPING_IS_FINE, MOVED_LEADS } from '../phrases.js';
import type { Replier, ReplyPart } from '../reply-part.js';
import { openTasks, storeEdits, taskId, undoTaskChange } from './editing.js';
import {
  named,
  NO_SUCH_TASK,
  offerChange,
  readBack,
  timeHasPassed,
  whenInWords,
  withNewTactic,
} from './wording.js';

interface Moved {
  moved: Task[];
  /** The time that they gave for these has gone. */
  tooLate: Task[];
  /** They had no time before, or their repeats carry on unchanged. */
  extent?: 'first_time' | 'one_occurrence';
  isStalled: boolean;
}

export const moveTasks = defineCommand({
  name: 'move_tasks',
  description: 'Give tasks a new time, or a first one. Set repeat only to change the series.',
  input: z.object({ moves: z.array(z.object({ taskId, timing: timingSchema })).min(1) }),
  risk: 'reversible',
  examples: ['move laundry to Saturday', 'snooze 1h', 'push it to 4pm'],
  uses: { tasks: TasksService },
  async run({ moves }, context): Promise<Moved> {
    const { profile, now } = context;
    const timings = new Map(moves.map((each) => [each.taskId, each.timing]));
    const edits: TaskEdit[] = [];
    const tooLate: Task[] = [];
    for (const before of await openTasks([...timings.keys()], context)) {
      const timing = timings.get(before.id);
      const schedule = timing && scheduleFor(timing, profile, now);
      if (schedule) edits.push({ type: 'edited', before, after: move(before, schedule, profile) });
      else tooLate.push(before);
    }
    const moved = await storeEdits(edits, context);
    const wasPutOff = edits.length === 1 && edits.every(({ before }) => before?.remindedAt);
    const isStalled = wasPutOff && moved.every(needsNewTactic);
    return { moved, tooLate, extent: extentOf(edits), isStalled };
  },
  undo: undoTaskChange,
  describe({ moves }, describer) {
    const each = moves.map(
      ({ taskId: id, timing }) => `${named(describer, id)} to ${whenInWords(timing, describer)}`,
    );
    return `move ${joinWithAnd(each)}`;
  },
  offer({ moves }, describer) {
    const { date = '', time = null } = moves[0]?.timing ?? {};
    const isOneTime = moves.every(({ timing }) => timing.time === time);
    const when = whenInWords({ date, time: isOneTime ? time : null, inMinutes: null }, describer);
    return offerChange((what) => `move ${what} to ${when}`, describer);
  },
  confirm(result, replier) {
    const late = timeHasPassed(result.tooLate, replier);
    if (result.moved.length === 0) return late.length > 0 ? late : NO_SUCH_TASK;
    const part: ReplyPart = { ...wordMoved(result, replier), impliesTexts: true };
    return [result.isStalled ? withNewTactic(part, DROPPING_IS_FINE, replier) : part, ...late];
  },
});

function extentOf(edits: readonly TaskEdit[]): Moved['extent'] {
  if (edits.every(({ before }) => before && isUndated(before))) return 'first_time';
  const keepRepeats = edits.every(
    ({ before, after }) => after.repeat && after.repeat === before?.repeat,
  );
  return keepRepeats ? 'one_occurrence' : undefined;
}

function wordMoved({ moved, extent }: Moved, replier: Replier): ReplyPart {
  if (extent === 'first_time') return readBack('Got it:', moved, replier, true);
  if (extent === 'one_occurrence') return readBack('Moved, just this once:', moved, replier);
  return readBack(vary(MOVED_LEADS[replier.voice.mode], replier), moved, replier);
}
