import { z } from 'zod';
import type { LocalDate } from '../../../../common/contracts/local-time.js';
import type { JobType } from '../../../platform/queue/job.js';
import type { Progress } from '../../../scheduler/planning/planned-text.js';
import { inflect } from '../../../language/wording/phrasing.js';
import { inARow, shorten } from '../../../language/wording/titles.js';
import { addressSchema } from './address.js';

const MOST_TITLES = 10;
const TITLE_LENGTH = 60;

/** What a user has agreed to. */
export const sharingSchema = z.object({ to: addressSchema, withTitles: z.boolean() });
export type Sharing = z.infer<typeof sharingSchema>;

export interface RecapDue {
  profileId: string;
  date: LocalDate;
  /** When the review went, as an ISO instant. */
  at: string;
}

/** The tick enqueues it with Sunday's review. A retry never posts, once a try has begun to. */
export const SHARE_RECAP: JobType<RecapDue> = { name: 'share-recap', concurrency: 8, retries: 2 };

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
