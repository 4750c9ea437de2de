import { z } from 'zod';
import { byId, instantSchema, nothing, userText, type Endpoint } from './endpoint.js';
import { localDateSchema } from './local-time.js';
import {
  MAX_TITLE_LENGTH,
  taskChangeSchema,
  taskSchema,
  titleSchema,
  weeklyTargetSchema,
} from './tasks.js';

/** How much of a log is shown. The export has all of it. */
export const LOG_LENGTH = 30;
/** How far back a day can be ticked. */
export const EDITABLE_DAYS = 365;

const named = (thing: string): z.ZodString =>
  userText
    .min(1, `Give the ${thing} a name`)
    .max(MAX_TITLE_LENGTH, `Keep it under ${MAX_TITLE_LENGTH} characters`);

export const goalFieldsSchema = z.object({
  title: named('goal'),
  dueOn: localDateSchema.nullable(),
});
export const stepFieldsSchema = z.object({ title: titleSchema, dueOn: localDateSchema.nullable() });
export const habitFieldsSchema = z.object({
  title: named('habit'),
  weeklyTarget: weeklyTargetSchema,
});
export const dayFieldsSchema = z.object({ day: localDateSchema });
export const progressFieldsSchema = z.object({
  note: userText
    .min(1, 'Say what you did')
    .max(MAX_TITLE_LENGTH, `Keep it under ${MAX_TITLE_LENGTH} characters`),
});

export const goalViewSchema = taskSchema.extend({
  /** Negative once its date has passed. */
  daysLeft: z.int().nullable(),
  /** The open ones, the next first. */
  steps: z.array(taskSchema),
  stepsDone: z.int(),
  /** Finished steps and recorded progress, newest first. */
  log: z.array(z.object({ day: localDateSchema, text: z.string(), isStep: z.boolean() })),
});
export type GoalView = z.infer<typeof goalViewSchema>;

/** A habit, or a repeat, with its record. */
export const habitViewSchema = taskSchema.extend({
  /** Within the last year, oldest first. */
  doneDays: z.array(localDateSchema),
  doneThisWeek: z.int(),
  /** Weeks on target for a habit, and days done since the last miss for a repeat. */
  streak: z.int(),
  /** Newest first. `at` is when it was done, unless that was only said later. */
  log: z.array(
    z.object({
      day: localDateSchema,
      outcome: z.enum(['done', 'skipped', 'missed']),
      at: instantSchema.nullable(),
    }),
  ),
});
export type HabitView = z.infer<typeof habitViewSchema>;

export const goalsOverviewSchema = z.object({
  /** The day that a tick counts for. Until 04:00 it is still the evening before. */
  recordDay: localDateSchema,
  /** The soonest first. */
  goals: z.array(goalViewSchema),
  /** Those with a weekly target, then what repeats every week or more often. */
  habits: z.array(habitViewSchema),
  doses: z.array(habitViewSchema),
});
export type GoalsOverview = z.infer<typeof goalsOverviewSchema>;

export const goalsApi = {
  overview: {
    method: 'GET',
    path: '/api/goals',
    summary: 'Open goals with their steps, and habits and doses with their record.',
    input: nothing,
    output: goalsOverviewSchema,
  },
  add: {
    method: 'POST',
    path: '/api/goals',
    summary: 'Add a goal. An open task of that name becomes it. Finish or drop it as a task.',
    input: goalFieldsSchema,
    output: taskChangeSchema,
  },
  edit: {
    method: 'PUT',
    path: '/api/goals/:id',
    summary: "Change a goal's name and date.",
    input: byId.extend(goalFieldsSchema.shape),
    output: taskChangeSchema,
  },
  addStep: {
    method: 'POST',
    path: '/api/goals/:id/steps',
    summary: 'Add a step to a goal. A step is a task.',
    input: byId.extend(stepFieldsSchema.shape),
    output: taskChangeSchema,
  },
  recordProgress: {
    method: 'POST',
    path: '/api/goals/:id/progress',
    summary: 'Record progress on a goal, such as "wrote 300 words".',
    input: byId.extend(progressFieldsSchema.shape),
    output: taskChangeSchema,
  },
  addHabit: {
    method: 'POST',
    path: '/api/habits',
    summary: 'Add a habit. An open task of that name becomes it. Drop it as a task.',
    input: habitFieldsSchema,
    output: taskChangeSchema,
  },
  editHabit: {
    method: 'PUT',
    path: '/api/habits/:id',
    summary: "Change a habit's name and weekly target.",
    input: byId.extend(habitFieldsSchema.shape),
    output: taskChangeSchema,
  },
  markDay: {
    method: 'PUT',
    path: '/api/tasks/:id/record',
    summary:
      'Count a task as done on a day within the last year, or take back a day of a habit or a repeat.',
    input: byId.extend({
      ...dayFieldsSchema.shape,
      done: z.boolean(),
      /** Which completion to take back, on a day with several. Without it, the latest. */
      at: instantSchema.nullish(),
    }),
    output: taskChangeSchema,
  },
} as const satisfies Record<string, Endpoint>;
