import { z } from 'zod';

/** A calendar day in the user's zone, as `YYYY-MM-DD`. These sort and compare as strings. */
export const localDateSchema = z.iso.date('Use a date like 2027-01-31');
export type LocalDate = z.infer<typeof localDateSchema>;

/** A wall-clock time in the user's zone, as 24-hour `HH:MM`. These sort and compare as strings. */
export const localTimeSchema = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Use a time like 08:30');
export type LocalTime = z.infer<typeof localTimeSchema>;

/** 1 is Monday and 7 is Sunday. */
export const weekdaySchema = z.int().min(1).max(7);
export type Weekday = z.infer<typeof weekdaySchema>;

/** A part of the day. It runs past midnight when `end` is before `start`. */
export const timeRangeSchema = z.object({ start: localTimeSchema, end: localTimeSchema });
export type TimeRange = z.infer<typeof timeRangeSchema>;

function canonicalZone(name: string): string | null {
  try {
    const { timeZone } = new Intl.DateTimeFormat('en-US', { timeZone: name }).resolvedOptions();
    // ICU answers some current names with their old ones (Asia/Kolkata), so only fix the case.
    return timeZone.toLowerCase() === name.toLowerCase() ? timeZone : name;
  } catch {
    return null;
  }
}

export const timezoneSchema = z
  .string()
  .trim()
  .max(64)
  .refine((name) => canonicalZone(name) !== null, 'Use a time zone like America/Los_Angeles')
  .overwrite((name) => canonicalZone(name) ?? name);

/** From the first day to the last, both included. */
export const daysSchema = z.object({ first: localDateSchema, last: localDateSchema });
export type Days = z.infer<typeof daysSchema>;
