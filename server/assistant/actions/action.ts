import { z } from 'zod';
import { userText } from '../../../common/contracts/endpoint.js';
import {
  localDateSchema,
  localTimeSchema,
  timezoneSchema,
  weekdaySchema,
} from '../../../common/contracts/local-time.js';
import { factTextSchema } from '../../../common/contracts/memory.js';
import { MAX_NOTE_LENGTH } from '../../../common/contracts/notes.js';
import { modeSchema, slotSchema, toneSchema } from '../../../common/contracts/preferences.js';
import { titleSchema } from '../../../common/contracts/tasks.js';
import { timingSchema } from '../../language/timing.js';
import { ERRAND_TYPES, type Errand } from '../errands/errand.js';

/** Everything that the assistant can do. Whatever reads a text can act only through these. */

const taskId = z.uuid();
const taskIds = z.array(taskId).min(1);
const days = z.object({ first: localDateSchema, last: localDateSchema });

const taskActionSchema = z.discriminatedUnion('action', [
  z.object({
    action: z.literal('add_tasks'),
    tasks: z
      .array(z.object({ title: titleSchema, timing: timingSchema.nullable(), keepOn: z.boolean() }))
      .min(1),
    /** The day for which they are the one thing, if they answer that question. */
    pickedOn: localDateSchema.nullable(),
    /** Somebody else may have written the titles. Only our own code says so. */
    hasOutsideTitles: z.literal(true).optional(),
  }),
  z.object({ action: z.literal('complete_tasks'), taskIds }),
  z.object({ action: z.literal('defer_tasks'), taskIds }),
  z.object({ action: z.literal('skip_tasks'), taskIds }),
  z.object({ action: z.literal('drop_tasks'), taskIds }),
  z.object({
    action: z.literal('move_tasks'),
    moves: z.array(z.object({ taskId, timing: timingSchema })).min(1),
  }),
  z.object({ action: z.literal('rename_task'), taskId, title: titleSchema }),
  z.object({ action: z.literal('start_task'), taskId, firstStep: z.boolean() }),
  z.object({ action: z.literal('pick_task'), taskId, on: localDateSchema }),
  z.object({ action: z.literal('keep_on'), taskId }),
  z.object({ action: z.literal('undo') }),
]);

const lookupActionSchema = z.discriminatedUnion('action', [
  z.object({ action: z.literal('list_tasks'), about: userText.nullable(), on: days.nullable() }),
  z.object({ action: z.literal('whats_next') }),
  z.object({ action: z.literal('add_note'), text: userText.min(1).max(MAX_NOTE_LENGTH) }),
  z.object({ action: z.literal('list_notes') }),
]);

const settingActionSchema = z.discriminatedUnion('action', [
  z.object({
    action: z.literal('pause'),
    until: timingSchema.pick({ date: true, time: true, inMinutes: true }).nullable(),
  }),
  z.object({ action: z.literal('resume') }),
  z.object({ action: z.literal('rest_today') }),
  z.object({ action: z.literal('hold_for_crisis') }),
  z.object({ action: z.literal('set_mode'), mode: modeSchema }),
  z.object({ action: z.literal('set_tone'), tone: toneSchema }),
  z.object({
    action: z.literal('set_check_ins'),
    times: z
      .array(z.object({ slot: slotSchema.nullable(), time: localTimeSchema }))
      .min(1)
      .max(3),
  }),
  z.object({
    action: z.literal('set_quiet_hours'),
    start: localTimeSchema.nullable(),
    end: localTimeSchema.nullable(),
  }),
  z.object({
    action: z.literal('set_days_off'),
    weekdays: z.array(weekdaySchema),
    off: z.boolean(),
  }),
  z.object({
    action: z.literal('set_timezone'),
    /** Null goes back to the zone they left. */
    zone: timezoneSchema.nullable(),
    until: localDateSchema.nullable(),
  }),
]);

const personalActionSchema = z.discriminatedUnion('action', [
  z.object({ action: z.literal('remember_fact'), text: factTextSchema }),
  z.object({ action: z.literal('forget_fact'), factId: z.uuid() }),
  z.object({ action: z.literal('stop_texts') }),
]);

export const localActionSchema = z.union([
  taskActionSchema,
  lookupActionSchema,
  settingActionSchema,
  personalActionSchema,
]);
export const actionSchema = z.union([
  localActionSchema,
  ...ERRAND_TYPES.map(({ schema }) => schema),
]);

export type LookupAction = z.infer<typeof lookupActionSchema>;
export type SettingAction = z.infer<typeof settingActionSchema>;
export type PersonalAction = z.infer<typeof personalActionSchema>;
/** It touches only our own database, and so runs under the user's lock. */
export type LocalAction = z.infer<typeof localActionSchema>;
export type Action = LocalAction | Errand;

export type ActionOf<Name extends Action['action']> = Extract<Action, { action: Name }>;
