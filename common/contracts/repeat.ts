import { z } from 'zod';
import { daysSchema, localDateSchema, localTimeSchema, weekdaySchema } from './local-time.js';

export const SHORTEST_GAP_MINUTES = 30;
export const LONGEST_GAP_MINUTES = 12 * 60;
export const MOST_TIMES = 999;
export const MOST_EXCEPTIONS = 30;
/** As an `nth`. Only some months have a fifth Monday, so a count of weekdays stops at 4. */
export const LAST = -1;

const INTERVAL = 'Repeat every 1 to 365 days, weeks or months';
const GAP = 'Repeat every 30 minutes to 12 hours';
const TIMES = `Repeat 1 to ${MOST_TIMES} times`;

const every = z.int(INTERVAL).min(1, INTERVAL).max(365, INTERVAL);
const weekdays = z.array(weekdaySchema).min(1, 'Choose at least one day').max(7);
/** Short months use their last day, so 31 means the last day of every month. */
const day = z.int().min(1).max(31);

/** The cadences that need only these fields. A yearly repeat is every 12 months. */
export const simpleCadenceSchema = z.discriminatedUnion('unit', [
  z.object({ unit: z.literal('day'), every }),
  z.object({ unit: z.literal('week'), every, weekdays }),
  z.object({ unit: z.literal('month'), every, day }),
]);
export type SimpleCadence = z.infer<typeof simpleCadenceSchema>;

/** The whole rule of a repeat. It is flat because each variant would cost a model tokens. */
export const cadenceSchema = z
  .object({
    unit: z.enum(['day', 'week', 'month']),
    every,
    weekdays: weekdays.nullish(),
    day: day.nullish(),
    nth: z
      .array(z.int().min(LAST).max(31))
      .min(1, 'Choose at least one day')
      .max(31)
      .nullish()
      .describe("Which of a month's days, or of its weekdays if given. -1: last"),
    /** The interval counts from the last completion. */
    afterDone: z.boolean().nullish(),
    everyMinutes: z
      .int(GAP)
      .min(SHORTEST_GAP_MINUTES, GAP)
      .max(LONGEST_GAP_MINUTES, GAP)
      .nullish()
      .describe('Within a day, from time to lastTime'),
    /** Before the repeat's time, it is on the next morning. */
    lastTime: localTimeSchema.nullish(),
    except: z
      .array(daysSchema)
      .max(MOST_EXCEPTIONS, `Skip at most ${MOST_EXCEPTIONS} dates`)
      .nullish(),
    /** The last day that it may fall on. */
    until: localDateSchema.nullish(),
    /** How many occurrences are left, with the one that is open or coming next. */
    times: z.int(TIMES).min(1, TIMES).max(MOST_TIMES, TIMES).nullish(),
  })
  .superRefine(({ unit, weekdays, day, nth, afterDone, everyMinutes, lastTime, except }, check) => {
    const highest = weekdays ? 4 : 31;
    const problems = {
      'A weekly repeat needs weekdays': unit === 'week' && !afterDone && !weekdays,
      'A monthly repeat needs a day or nth': unit === 'month' && !afterDone && !day && !nth,
      'Only a monthly repeat has nth': unit !== 'month' && nth,
      [`nth is 1 to ${highest}, or -1 for the last`]: nth?.some((n) => n === 0 || n > highest),
      'A repeat within the day needs a gap and a last time': !everyMinutes !== !lastTime,
      'A repeat that counts from when it was done comes once a day': afterDone && everyMinutes,
      'Skipped days cannot end before they start': except?.some(({ first, last }) => last < first),
    };
    for (const [message, applies] of Object.entries(problems)) if (applies) check.addIssue(message);
  });
export type Cadence = z.infer<typeof cadenceSchema>;

export const repeatSchema = z.object({
  cadence: cadenceSchema,
  /** The first occurrence. Intervals count from here, so they never drift. */
  startsOn: localDateSchema,
  /** The first of its day. Without a time, each occurrence rides in that day's check-in. */
  time: localTimeSchema.nullable(),
  /** With several occurrences a day: the time of the one that is open or coming next. */
  currentTime: localTimeSchema.optional(),
  /** Later occurrences that come at another time, each known by the day that the rule puts it `on`. */
  moved: z
    .array(
      z.object({ on: localDateSchema, date: localDateSchema, time: localTimeSchema.nullable() }),
    )
    .optional(),
});
export type Repeat = z.infer<typeof repeatSchema>;

export const simpleRepeatSchema = repeatSchema
  .omit({ currentTime: true, moved: true })
  .extend({ cadence: simpleCadenceSchema });

/** Without the fields that say nothing, so that one rule has one form. */
export function tidyCadence({ unit, every, weekdays, day, nth, ...rest }: Cadence): Cadence {
  const monthly = nth ? { nth, weekdays } : { day };
  const days = rest.afterDone ? {} : { day: {}, week: { weekdays }, month: monthly }[unit];
  const said = Object.entries({ ...days, ...rest }).filter(([, value]) =>
    Array.isArray(value) ? value.length > 0 : value,
  );
  return { unit, every, ...Object.fromEntries(said) };
}

/** Null if the simple form would leave something out. */
export function asSimple(cadence: Cadence): SimpleCadence | null {
  const { data } = simpleCadenceSchema.safeParse(cadence);
  return data && Object.keys(tidyCadence(cadence)).every((key) => key in data) ? data : null;
}
