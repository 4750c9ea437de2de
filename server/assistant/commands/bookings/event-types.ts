import { z } from 'zod';
import { userText } from '../../../../common/contracts/endpoint.js';
import type { EventType } from '../../../integrations/capabilities/bookings.js';
import { matchTitle } from '../../../language/match-title.js';
import { shorten } from '../../../language/wording/titles.js';

export const LONGEST_WORDS = 200;
export const MOST_LISTED = 6;
export const NO_TYPES =
  'Your Calendly has no event type that can be booked. Turn one on there, then ask me again.';
export const NONE_FITS = 'None of your Calendly event types fits that.';

const TITLE_LENGTH = 60;
/** People say "call" for what Calendly names "30 Minute Meeting". */
const ANY_KIND = /\b(?:meeting|mtg|call|chat|slot|booking|appointment|session|event|one)s?\b/gi;

export const wantedTypeSchema = z.object({
  words: userText
    .max(LONGEST_WORDS)
    .describe("Part of the event type's name. Empty if they named none."),
  minutes: z.int().min(1).nullable().describe('Its length, if they said.'),
});
export type WantedType = z.infer<typeof wantedTypeSchema>;

export const namedTypeSchema = z.object({ id: z.string(), title: z.string(), minutes: z.number() });
export type NamedType = z.infer<typeof namedTypeSchema>;

/** What each number means, after "Which one?". */
export const offeredTypesSchema = z.object({ eventTypes: z.array(namedTypeSchema) });

/** Every event type that fits equally well. */
export function typesMeant({ words, minutes }: WantedType, types: EventType[]): EventType[] {
  const ofThatLength = types.filter((type) => minutes === null || type.minutes === minutes);
  const name = words.replace(ANY_KIND, ' ').trim();
  if (!name) return ofThatLength;
  const inFull = matchTitle(words, ofThatLength);
  return inFull.strong ? inFull.matches : matchTitle(name, ofThatLength).matches;
}

export function listTypes(
  types: EventType[],
  row: (type: EventType, index: number) => string,
): string {
  const hidden = types.length - MOST_LISTED;
  const more = hidden > 0 ? [`...and ${hidden} more. Ask for one by its name.`] : [];
  return [...types.slice(0, MOST_LISTED).map(row), ...more].join('\n');
}

export function nameType({ title, minutes }: NamedType): string {
  const short = shorten(title, TITLE_LENGTH);
  return short.includes(String(minutes)) ? short : `${short} (${minutes} min)`;
}
