import { matchTitle } from '../../../language/match-title.js';
import type { Wanted } from './booking.types.js';

/** People say "call" for what Calendly names "30 Minute Meeting". */
const ANY_KIND = /\b(?:meeting|mtg|call|chat|slot|booking|appointment|session|event|one)s?\b/gi;

/** Every event type that fits equally well. */
export function typesMeant<Type extends { title: string; minutes: number }>(
  { words, minutes }: Wanted,
  types: readonly Type[],
): Type[] {
  const ofThatLength = types.filter((type) => minutes === null || type.minutes === minutes);
  const name = words.replace(ANY_KIND, ' ').trim();
  if (!name) return ofThatLength;
  const inFull = matchTitle(words, ofThatLength);
  if (inFull.strong) return inFull.matches;
  return matchTitle(name, ofThatLength).matches;
}
