import { z } from 'zod';
import { inflect } from '../../../language/wording/phrasing.js';
import { inARow, shorten } from '../../../language/wording/titles.js';
import type { Progress } from '../../../scheduler/planning/planned-text.js';
import { reported } from '../reply-part.js';
import { addressSchema } from './address.js';

const MOST_TITLES = 10;
const TITLE_LENGTH = 60;

/** What a user has agreed to. */
export const sharingSchema = z.object({ to: addressSchema, withTitles: z.boolean() });
export type Sharing = z.infer<typeof sharingSchema>;

export const HOW_TO_SHARE =
  'To share it on Slack, text "send my weekly recap to #channel", or name a person.';
export const TO_STOP = 'To end it, text "turn off recap sharing".';
export const NOT_SHARED = reported(`Your weekly recap goes only to you. ${HOW_TO_SHARE}`, {
  isFinal: true,
});

/** Both the example and each week's post. Changing it changes what users have agreed to. */
export function wordRecap({ done, missed }: Progress, open: number, withTitles: boolean): string {
  const counts = [
    inflect(`${done.length} [thing|things] done`, done.length),
    inflect(`${missed} [repeat|repeats] missed`, missed),
    inflect(`${open} [task|tasks] still open`, open),
  ];
  const titles = withTitles ? [...new Set(done)] : [];
  const named = titles.slice(0, MOST_TITLES).map((title) => shorten(title, TITLE_LENGTH));
  const list = named.length > 0 ? `\nDone: ${inARow(named, titles.length - named.length)}` : '';
  return `My week: ${counts.join(', ')}.${list}`;
}
