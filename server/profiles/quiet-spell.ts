import { z } from 'zod';
import { daysSchema, timeRangeSchema, type LocalDate } from '../../common/contracts/local-time.js';

export const MOST_QUIET_SPELLS = 20;

/** Quiet with dates: these hours, on each of these days. */
export const quietSpellSchema = z.object({
  days: daysSchema,
  hours: timeRangeSchema,
  /** Sleep replaces the usual quiet hours on those days. Anything else adds to them. */
  isSleep: z.boolean(),
});
export type QuietSpell = z.infer<typeof quietSpellSchema>;

/** The newest first. */
export function spellsOn(
  { quietSpells }: { quietSpells: QuietSpell[] },
  date: LocalDate,
): QuietSpell[] {
  return quietSpells.filter(({ days }) => days.first <= date && date <= days.last);
}
