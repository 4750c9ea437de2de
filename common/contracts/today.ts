import { z } from 'zod';
import { byId, instantSchema, nothing, userText, type Endpoint } from './endpoint.js';
import { goalsOverviewSchema } from './goals.js';
import { toolSchema } from './integrations.js';
import { localDateSchema } from './local-time.js';
import { taskChangeSchema, taskSchema } from './tasks.js';

export const MAX_FOCUS_MINUTES = 720;
const FOCUS_RANGE = `Pick 1 to ${MAX_FOCUS_MINUTES} minutes`;
/** Together they make a title, which has a limit of its own. */
const MAX_WAITING_LENGTH = { what: 130, who: 60 };

export const USUAL_WAIT_DAYS = 3;

export const focusFieldsSchema = z.object({
  minutes: z.int(FOCUS_RANGE).min(1, FOCUS_RANGE).max(MAX_FOCUS_MINUTES, FOCUS_RANGE),
});

export const waitingFieldsSchema = z.object({
  what: userText
    .min(1, 'Say what you are waiting for')
    .max(MAX_WAITING_LENGTH.what, `Keep it under ${MAX_WAITING_LENGTH.what} characters`),
  who: userText
    .max(MAX_WAITING_LENGTH.who, `Keep it under ${MAX_WAITING_LENGTH.who} characters`)
    .default(''),
  /** When to ask whether it came. Without it, in three days. */
  askOn: localDateSchema.nullable().default(null),
});

const dayTaskSchema = z.object({
  task: taskSchema,
  /** Its time today, if it has one. For one that is done, when that was. */
  at: instantSchema.nullable(),
  /** Set once it is done: the day that this counts for. */
  doneOn: localDateSchema.nullable(),
  isOverdue: z.boolean(),
});
export type DayTask = z.infer<typeof dayTaskSchema>;

const dayEventSchema = z.object({
  title: z.string(),
  start: instantSchema,
  end: instantSchema,
  isAllDay: z.boolean(),
});
export type DayEvent = z.infer<typeof dayEventSchema>;

const todaySchema = goalsOverviewSchema.omit({ doses: true }).extend({
  /** The overdue, then those with a time, then the rest, with the newest few that have no date. */
  tasks: z.array(dayTaskSchema),
  /** Open tasks that are not among them. */
  otherTasks: z.int(),
  doses: z.array(dayTaskSchema),
  waiting: z.array(taskSchema),
  /** What a focus block is running on. */
  focus: taskSchema.nullable(),
  events: z.array(dayEventSchema),
  /** Calendars whose events may be out of date. */
  uncheckedCalendars: z.array(toolSchema),
});
export type Today = z.infer<typeof todaySchema>;

const moveTargetSchema = z.enum(['in_an_hour', 'tomorrow']);
export type MoveTarget = z.infer<typeof moveTargetSchema>;

export const todayApi = {
  get: {
    method: 'GET',
    path: '/api/today',
    summary: "The user's day: goals, tasks, calendar events, habits, doses and what they wait for.",
    input: nothing,
    output: todaySchema,
  },
  move: {
    method: 'POST',
    path: '/api/tasks/:id/move',
    summary: 'Put off a task, or one occurrence of a repeat.',
    input: byId.extend({ to: moveTargetSchema }),
    output: taskChangeSchema,
  },
  startFocus: {
    method: 'PUT',
    path: '/api/tasks/:id/focus',
    summary: 'Start a focus block on a task, in place of any other. A check-back text ends it.',
    input: byId.extend(focusFieldsSchema.shape),
    output: taskChangeSchema,
  },
  stopFocus: {
    method: 'DELETE',
    path: '/api/tasks/:id/focus',
    summary: 'End a focus block early, with no check-back.',
    input: byId,
    output: taskChangeSchema,
  },
  addWaiting: {
    method: 'POST',
    path: '/api/waiting',
    summary: 'Add something that is up to someone else. Finish, move or drop it as a task.',
    input: waitingFieldsSchema,
    output: taskChangeSchema,
  },
} as const satisfies Record<string, Endpoint>;
