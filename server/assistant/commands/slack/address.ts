import { z } from 'zod';
import { storable, userText } from '../../../../common/contracts/endpoint.js';
import type { Destination, Directory } from '../../../integrations/capabilities/chat.js';
import { nameKey } from '../../../integrations/drafts/addresses.js';
import { shorten } from '../../../language/wording/titles.js';

const LONGEST_SHOWN_NAME = 60;

export const destinationSchema = userText
  .min(1)
  .max(100)
  .describe('A #channel or a person, as the user gave it. The app looks it up.');

/** A channel or a person, and the account in whose workspace they are. */
export const addressSchema = z.object({
  accountId: z.string(),
  account: z.string(),
  id: z.string(),
  handle: z.string(),
  label: z.string(),
});
export type Address = z.infer<typeof addressSchema>;

/** The handle is always there, since anyone can take any name. */
export function labelOf({ handle, names: [name] }: Destination): string {
  return name ? `${shorten(storable(name), LONGEST_SHOWN_NAME)} (${handle})` : handle;
}

interface Candidates {
  entries: Destination[];
  /** It is the only one that the words can mean. */
  isCertain: boolean;
}

/** A whole handle, a whole name or a first name can be certain. Anything less is only offered. */
export function candidatesFor(given: string, { entries, isCut }: Directory): Candidates {
  const exact = entries.filter(({ handle }) => handle.toLowerCase() === given.toLowerCase());
  if (exact.length > 0) return { entries: exact, isCertain: exact.length === 1 };

  const key = nameKey(given);
  const keysOf = ({ handle, names }: Destination): string[] => [handle, ...names].map(nameKey);
  const firstNamesOf = ({ names }: Destination): string[] =>
    names.flatMap((name) => nameKey(name).split(' ', 1));
  const named = entries.filter((each) => [...keysOf(each), ...firstNamesOf(each)].includes(key));
  if (named.length > 0) return { entries: named, isCertain: named.length === 1 && !isCut };

  const similar = entries.filter((each) =>
    keysOf(each).some((own) => ` ${own}`.includes(` ${key}`)),
  );
  return { entries: key ? similar : [], isCertain: false };
}
