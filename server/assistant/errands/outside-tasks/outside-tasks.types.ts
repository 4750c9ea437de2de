import { z } from 'zod';
import { TOOL_NAMES } from '../../../../common/contracts/integrations.js';
import { localDateSchema, localTimeSchema } from '../../../../common/contracts/local-time.js';
import { titleSchema } from '../../../../common/contracts/tasks.js';
import { dateIn } from '../../../platform/local-time.js';
import { formatDay, formatTime } from '../../../language/wording/times.js';
import { errandType } from '../errand-type.js';

const toolSchema = z.enum(['todoist', 'linear']);
export type TaskTool = z.infer<typeof toolSchema>;

export const ADD_OUTSIDE_TASK = errandType({
  schema: z.object({
    action: z.literal('add_outside_task'),
    tool: toolSchema,
    title: titleSchema,
    date: localDateSchema.nullable(),
    time: localTimeSchema.nullable(),
    team: z.string().max(100).nullable(),
  }),
  effect: 'change',
  needs: 'tasks',
  description:
    'Add a task in Todoist or an issue in Linear, only when they name that tool. date and time are when it is due. team is a Linear team, if they name one.',
  inWords({ tool, title, date, time, team }, { now, zone }) {
    const due = date ? `, due ${formatDay(date, dateIn(now, zone))}` : '';
    const at = date && time ? ` at ${formatTime(time)}` : '';
    return `add "${title}" to ${TOOL_NAMES[tool]}${team ? ` (${team})` : ''}${due}${at}`;
  },
});
export type AddOutsideTask = z.infer<typeof ADD_OUTSIDE_TASK.schema>;

export const LIST_OUTSIDE_TASKS = errandType({
  schema: z.object({ action: z.literal('list_outside_tasks'), tool: toolSchema }),
  effect: 'read_outside',
  needs: 'tasks',
  description: 'What is overdue or due soon for them in Todoist or Linear, read afresh.',
  inWords: ({ tool }) => `look at what is due in ${TOOL_NAMES[tool]}`,
});

export const OUTSIDE_TASK_ERRANDS = [ADD_OUTSIDE_TASK, LIST_OUTSIDE_TASKS] as const;

/** What our last text leaves open. */
export const topicSchema = z.discriminatedUnion('is', [
  z.object({ is: z.literal('added'), tool: toolSchema }),
  z.object({
    is: z.literal('which_team'),
    errand: ADD_OUTSIDE_TASK.schema,
    teams: z.array(z.object({ key: z.string(), name: z.string() })),
  }),
]);
export type Topic = z.infer<typeof topicSchema>;
