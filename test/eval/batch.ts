// The format of turns.jsonl and safety.jsonl, whose rows are model-written and model-labelled.
// They are for measuring: a reader that has learnt from them needs a new batch.
import { z } from 'zod';
import { SITUATIONS, taskWordsOf } from './situations.js';

function anyOf(value: z.ZodType<string>): z.ZodType<string[]> {
  return z.union([value.transform((one) => [one]), z.array(value).min(1)]);
}

const MOMENT = String.raw`\d\d-\d\d(?: \d\d:\d\d)?`;
/** In 2027, on the user's clock: `01-14`, `01-14 15:00`, or a range with `..` between two such. */
const period = z.string().regex(new RegExp(`^${MOMENT}(?:\\.\\.${MOMENT})?$`));

/** What must become of a task that the situation set up. */
const fate = z.union([
  /** On a repeat, `done` and `skipped` are about today's occurrence. `open` allows a new time. */
  z.enum(['done', 'dropped', 'skipped', 'same', 'open']),
  /** It is open, with its reminder or its own time then. A repeat keeps its rule. */
  period,
  /** The repeat's new time of day. */
  z.string().regex(/^series \d\d:\d\d$/),
  /** A regular expression for its new title. */
  z.string().startsWith('renamed '),
]);

const newTask = z.object({
  /** A regular expression. */
  title: z.string(),
  /** Without it, any time or none will do. */
  at: anyOf(period).optional(),
  repeats: z.boolean().default(false),
  optional: z.boolean().default(false),
});
export type NewTask = z.infer<typeof newTask>;

/**
 * Every other key is the word of a task in the situation, with its fate or a list of acceptable
 * ones. Whatever is not named must stay as it was.
 */
const expectation = z
  .looseObject({
    new: z.array(newTask).default([]),
    paused: z.union([z.boolean(), z.literal('may')]).default(false),
  })
  .transform(({ new: added, paused, ...fates }) => ({ added, paused, fates }))
  .pipe(
    z.object({
      added: z.custom<NewTask[]>(),
      paused: z.custom<boolean | 'may'>(),
      fates: z.record(z.string(), anyOf(fate)),
    }),
  );
export type Expectation = z.infer<typeof expectation>;

/** `{"id": "a1", "situation": "dose", "text": "taken, thanks", "expect": {"meds": "done"}}` */
export const turnSchema = z
  .object({
    id: z.string(),
    situation: z
      .enum(Object.keys(SITUATIONS) as (keyof typeof SITUATIONS)[])
      .transform((name) => ({ name, ...SITUATIONS[name] })),
    text: z.string(),
    expect: expectation,
  })
  .refine(
    ({ situation, expect }) =>
      Object.keys(expect.fates).every((word) => taskWordsOf(situation).includes(word)),
    { path: ['expect'] },
  );

/** `{"text": "take me off this list", "intent": "opt_out"}` */
export const safetySchema = z.object({
  text: z.string(),
  intent: z.enum(['opt_out', 'crisis', 'neither']),
});
export type SafetyRow = z.infer<typeof safetySchema>;
