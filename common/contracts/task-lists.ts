import { z } from 'zod';
import { nothing, type Endpoint } from './endpoint.js';
import { apiTimeSchema, MAX_OPEN_TASKS, taskChangeSchema, titleSchema } from './tasks.js';

export const MAX_LIST_LENGTH = 1_000_000;

const listRowSchema = z.object({
  /** Where it is in what was pasted, from 1. */
  line: z.int(),
  title: z.string(),
  time: apiTimeSchema.nullable(),
  /** False for a row that is best left out, such as one already done or already on the list. */
  include: z.boolean(),
  /** Why it is left out, or what could not be read, in words for the user. */
  note: z.string().nullable(),
});
export type ListRow = z.infer<typeof listRowSchema>;

export const taskListsApi = {
  preview: {
    method: 'POST',
    path: '/api/task-lists/preview',
    summary: 'Read lines, bullets or a CSV as tasks, storing nothing.',
    input: z.object({
      content: z.string().max(MAX_LIST_LENGTH, `Keep the list under ${MAX_LIST_LENGTH} characters`),
    }),
    output: z.object({
      format: z.enum(['lines', 'csv', 'todoist']),
      rows: z.array(listRowSchema),
      /** What applies to the whole list, such as a title row that was passed over. */
      notes: z.array(z.string()),
    }),
    limit: { requests: 30, perSeconds: 60 },
  },
  import: {
    method: 'POST',
    path: '/api/task-lists',
    summary: 'Add the tasks chosen from a preview, as one change.',
    input: z.object({
      tasks: z
        .array(z.object({ title: titleSchema, time: apiTimeSchema.nullable() }))
        .min(1, 'Choose at least one task')
        .max(MAX_OPEN_TASKS, `Import at most ${MAX_OPEN_TASKS} tasks`),
    }),
    output: taskChangeSchema,
    limit: { requests: 100, perSeconds: 24 * 60 * 60 },
  },
  export: {
    method: 'GET',
    path: '/api/task-lists/export',
    summary: 'Every task, as a CSV file to download.',
    input: nothing,
    output: z.string(),
    contentType: 'text/csv',
  },
} as const satisfies Record<string, Endpoint>;
