import { z } from 'zod';
import { byId, instantSchema, nothing, userText, type Endpoint } from './endpoint.js';
import { toolSchema } from './integrations.js';
import { localDateSchema, localTimeSchema } from './local-time.js';
import { cadenceSchema, repeatSchema, simpleCadenceSchema, simpleRepeatSchema } from './repeat.js';

export const MAX_TITLE_LENGTH = 200;
export const MAX_OPEN_TASKS = 5000;

export const titleSchema = userText
  .min(1, 'Give the task a name')
  .max(MAX_TITLE_LENGTH, `Keep it under ${MAX_TITLE_LENGTH} characters`);

const taskStatusSchema = z.enum(['open', 'done', 'dropped']);
export type TaskStatus = z.infer<typeof taskStatusSchema>;

/** A goal has steps, a habit has a weekly target, and what is `waiting` is up to someone else. */
const taskKindSchema = z.enum(['task', 'goal', 'habit', 'waiting']);
export type TaskKind = z.infer<typeof taskKindSchema>;

export const weeklyTargetSchema = z
  .int()
  .min(1, 'Aim for 1 to 7 days a week')
  .max(7, 'Aim for 1 to 7 days a week');

export const taskSchema = z.object({
  id: z.uuid(),
  title: z.string(),
  kind: taskKindSchema,
  /** The goal that it is a step of. */
  goalId: z.uuid().nullable(),
  weeklyTarget: weeklyTargetSchema.nullable(),
  /** Who it is up to. */
  waitingOn: z.string().nullable(),
  /** It is a repeat to take a medicine. */
  isDose: z.boolean(),
  /** When the focus block that is running on it ends. */
  focusUntil: instantSchema.nullable(),
  status: taskStatusSchema,
  /** The next reminder. */
  remindAt: instantSchema.nullable(),
  /** That reminder has no time of its own, and comes with a check-in. */
  ridesInCheckIn: z.boolean(),
  /** When a reminder went out that is still unanswered. */
  remindedAt: instantSchema.nullable(),
  dueOn: localDateSchema.nullable(),
  dueAt: instantSchema.nullable(),
  isAppointment: z.boolean(),
  /** Null too for a repeat that this form cannot hold whole. */
  repeat: simpleRepeatSchema.nullable(),
  /** Every repeat, whole. */
  fullRepeat: repeatSchema.nullable(),
  /** A repeat that is paused sends nothing until it is resumed. */
  paused: z.boolean(),
  /** The connected tool that it is kept in step with. */
  source: toolSchema.nullable(),
  createdAt: instantSchema,
  closedAt: instantSchema.nullable(),
});
export type TaskView = z.infer<typeof taskSchema>;

/** When a task is for, in the user's local terms. */
export const taskTimeSchema = z.object({
  /** For a repeat, the first occurrence. */
  date: localDateSchema,
  time: localTimeSchema.nullable(),
  /** Whether the date and time say when to remind, when the thing happens, or when it is due. */
  meaning: z.enum(['reminder', 'appointment', 'deadline']),
  repeat: cadenceSchema.nullable(),
});
export type TaskTime = z.infer<typeof taskTimeSchema>;

/** The same in the API. `fullRepeat` holds what `repeat` cannot, and wins when both are sent. */
export const apiTimeSchema = taskTimeSchema.extend({
  repeat: simpleCadenceSchema.nullable(),
  fullRepeat: cadenceSchema.nullish(),
});
export type ApiTime = z.infer<typeof apiTimeSchema>;

export const taskChangeSchema = z.object({
  /** The tasks as they are now stored. */
  items: z.array(taskSchema),
  /** For an undo. Null when nothing had to change. */
  changeId: z.uuid().nullable(),
  /** Anything the user should know, such as a task that was already there or a time that had passed. */
  note: z.string().nullable(),
});
export type TaskChange = z.infer<typeof taskChangeSchema>;

export const tasksApi = {
  list: {
    method: 'GET',
    path: '/api/tasks',
    summary: 'Tasks, newest first, of every status unless filtered.',
    input: z.object({
      status: taskStatusSchema.optional(),
      search: userText.max(MAX_TITLE_LENGTH).optional(),
      offset: z.coerce.number().int().min(0).max(1_000_000).default(0),
      limit: z.coerce.number().int().min(1).max(MAX_OPEN_TASKS).default(MAX_OPEN_TASKS),
    }),
    output: z.object({ items: z.array(taskSchema), total: z.int() }),
  },
  add: {
    method: 'POST',
    path: '/api/tasks',
    summary: 'Add a task in plain words, such as "call the dentist tomorrow at 3".',
    input: z.object({
      text: userText.min(1, 'Give the task a name').max(1600, 'Keep it under 1600 characters'),
    }),
    output: taskChangeSchema,
  },
  edit: {
    method: 'PATCH',
    path: '/api/tasks/:id',
    summary:
      'Rename a task, or replace its time and repeat. A null time clears both. To replace a repeat that only fullRepeat shows, send time.fullRepeat, even if null.',
    input: byId.extend({
      title: titleSchema.optional(),
      time: apiTimeSchema.nullable().optional(),
    }),
    output: taskChangeSchema,
  },
  complete: {
    method: 'POST',
    path: '/api/tasks/:id/complete',
    summary: 'Finish a task, or one occurrence of a repeat, and end its follow-ups.',
    input: byId,
    output: taskChangeSchema,
  },
  drop: {
    method: 'POST',
    path: '/api/tasks/:id/drop',
    summary: 'Give up a task, or a whole repeat.',
    input: byId,
    output: taskChangeSchema,
  },
  reopen: {
    method: 'POST',
    path: '/api/tasks/:id/reopen',
    summary: 'Put a finished or dropped task back on the list.',
    input: byId,
    output: taskChangeSchema,
  },
  undo: {
    method: 'POST',
    path: '/api/task-changes/:id/undo',
    summary: 'Take back a change made in the last day.',
    input: byId,
    output: nothing,
  },
  progress: {
    method: 'GET',
    path: '/api/progress',
    summary: 'Tasks finished and repeats missed on each of the last 28 days, oldest first.',
    input: nothing,
    output: z.object({
      days: z.array(z.object({ date: localDateSchema, done: z.int(), missed: z.int() })),
    }),
  },
} as const satisfies Record<string, Endpoint>;
