import { z } from 'zod';
import { titleSchema } from '../../../../common/contracts/tasks.js';
import { MAX_FOCUS_MINUTES } from '../../../../common/contracts/today.js';
import { whenIn } from '../../../language/patterns/mentions.js';
import { capture } from '../../../language/patterns/pattern.js';
import { findDurations } from '../../../language/time/find-durations.js';
import type { Moment } from '../../../language/time/when.js';
import { paragraph, sentence, vary } from '../../../language/wording/phrasing.js';
import { formatNearbyMoment } from '../../../language/wording/times.js';
import { elapsed, instantAt, MINUTE } from '../../../platform/local-time.js';
import { isFollowUpStopped } from '../../../scheduler/wording/plan-limits.js';
import { isDose } from '../../../tasks/doses.js';
import { nextStepOf } from '../../../tasks/goals.js';
import { TaskChanges } from '../../../tasks/task-changes.js';
import type { Task } from '../../../tasks/task.entity.js';
import { TasksService } from '../../../tasks/tasks.service.js';
import { start } from '../../../tasks/transitions.js';
import { defineCommand, mayBeLeftOut } from '../command.js';
import { STARTED_LEADS } from '../phrases.js';
import { quote, titleOf, type Replier } from '../reply-part.js';
import { editTasks, taskId, undoTaskChange } from './editing.js';
import { firstStepFor } from './first-steps.js';
import { named, NO_SUCH_TASK } from './wording.js';

const FIRST_STEP_MINUTES = 5;

export const startTask = defineCommand({
  name: 'start_task',
  description:
    'They start or carry on now: go quiet, then check back (25 minutes if null). firstStep is for someone stuck.',
  input: z.object({
    taskId: taskId.nullable(),
    title: mayBeLeftOut(titleSchema).describe('If it is not on their list.'),
    minutes: mayBeLeftOut(z.int().min(1)),
    firstStep: z.boolean(),
  }),
  risk: 'reversible',
  examples: ['on it', 'starting the laundry now', 'working on the laundry for 40 min'],
  uses: { tasks: TasksService, taskChanges: TaskChanges },
  async run({ taskId: id, title, minutes, firstStep }, context) {
    const { tasks, taskChanges, profile, changeId, changed, now } = context;
    const length = minutes ?? (firstStep ? FIRST_STEP_MINUTES : undefined);
    if (length && length > MAX_FOCUS_MINUTES) return 'too_long';
    const added =
      !id && title ? await taskChanges.set(profile, changeId, { title, kind: 'task' }) : null;
    if (added) changed();
    const open = await tasks.openFor(profile.id);
    const meant = added ?? open.find((each) => each.id === id);
    // To work on a goal is to work on its next step.
    const ids = meant ? [(nextStepOf(meant, open) ?? meant).id] : [];
    const [task] = await editTasks(ids, context, (old) =>
      start(old, profile.timezone, now, length),
    );
    return { task, firstStep };
  },
  undo: undoTaskChange,
  describe: ({ title, minutes, firstStep }, describer) =>
    `check back on ${title ? quote(title, describer) : named(describer)} in ${minutes ?? (firstStep ? FIRST_STEP_MINUTES : 25)} minutes`,
  confirm(result, replier) {
    if (result === 'too_long')
      return {
        says: `I can check back in up to ${MAX_FOCUS_MINUTES / 60} hours. How long shall I make it?`,
      };
    const { task, firstStep } = result;
    if (!task) return NO_SUCH_TASK;
    const { voice } = replier;
    const lead = firstStep ? 'Five minutes, no more:' : vary(STARTED_LEADS[voice.mode], replier);
    const says = paragraph(
      sentence(`${lead} ${titleOf(task, replier)}`),
      firstStep && !isDose(task) && firstStepFor(task.title, voice.struggle),
      checkingBack(task, replier),
    );
    return { says, about: [task], impliesTexts: true };
  },
});

export function checkingBack(task: Task, replier: Replier): string | null {
  if (!task.followUpAt || isFollowUpStopped(task, replier)) return null;
  const when = formatNearbyMoment(task.followUpAt, replier.zone, replier.now);
  return `I'll check back ${/^\d/.test(when) ? 'at ' : ''}${when}.`;
}

/** "For 40 min", or "until 3". */
export function minutesIn(words: string, moment: Moment): number | null {
  const [length] = findDurations(words);
  const end = /\b(?:until|till?)\b/i.test(words) ? whenIn(words, moment) : null;
  if (length || !end?.time) return length?.minutes ?? looseMinutesIn(words);
  return Math.max(
    1,
    Math.round(elapsed(moment.now, instantAt(end.date, end.time, moment.zone)) / MINUTE),
  );
}

/** "For the next hr", "check on me in 15". */
function looseMinutesIn(words: string): number | null {
  if (/\b(?:next|this|an?|one)(?: \w+)? (?:hr|hour)\b/i.test(words)) return 60;
  return (
    Number(
      capture(
        words,
        /\b(?:in|for|gimme|give (?:me|it|us)) (\d{1,3})(?=\W*$|[,.]| (?:and|then|on|pl))/i,
      ),
    ) || null
  );
}
