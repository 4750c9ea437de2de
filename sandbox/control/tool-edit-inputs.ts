import { z } from 'zod';
import { phone } from './phone-input.js';

const MOST_EVENTS = 5000;

const text = z.string().optional();
const time = z.object({ date: text, dateTime: text, timeZone: text }).optional();
const person = z.looseObject({ email: text });
const eventSchema = z.looseObject({
  id: z.string().min(1).optional(),
  summary: text,
  location: text,
  start: time,
  end: time,
  originalStartTime: time,
  recurrence: z.array(z.string()).optional(),
  organizer: person.optional(),
  attendees: z.array(person).optional(),
});
export const calendarInput = z.object({
  userId: z.uuid(),
  events: z.array(eventSchema).max(MOST_EVENTS),
  /** The name of a further calendar, which is made on first use. */
  calendar: z.string().min(1).max(100).optional(),
});

const instant = z.iso.datetime({ offset: true }).transform((time) => new Date(time).toISOString());
const name = z.string().min(1).max(200);
export const calendlyInput = z.object({
  email: z.email().toLowerCase(),
  eventTypes: z
    .array(z.object({ name, duration: z.int().min(1), active: z.boolean().default(true) }))
    .default([]),
  bookings: z
    .array(
      z.object({
        name,
        start_time: instant,
        end_time: instant,
        status: z.enum(['active', 'canceled']).default('active'),
        location: z.looseObject({}).optional(),
        calendar_event: z.object({ kind: z.string(), external_id: z.string() }).optional(),
      }),
    )
    .default([]),
});

const email = z.string().trim().toLowerCase().pipe(z.email());
export const fileInput = z
  .object({
    email,
    title: z.string().min(1),
    text: z.string().optional(),
    rows: z.array(z.array(z.union([z.string(), z.number()]))).optional(),
    sharedWith: z.record(email, z.enum(['reader', 'writer'])).default({}),
  })
  .refine(({ text, rows }) => (text === undefined) !== (rows === undefined), {
    path: ['text'],
    error: 'Give text for a Doc or rows for a Sheet',
  });

const taskSchema = z
  .object({
    id: z.string().regex(/^[\w-]{1,64}$/),
    title: z.string().trim().min(1).max(500),
    due: z.union([z.iso.date(), z.iso.datetime({ local: true })]).nullable(),
    state: z.enum(['open', 'done', 'deleted', 'reassigned']),
    everyDays: z.int().min(1).max(366),
    team: z.string().min(1).max(50),
  })
  .partial();
export const tasksInput = z.object({
  phone,
  tool: z.enum(['todoist', 'linear']),
  tasks: z.array(taskSchema),
});
