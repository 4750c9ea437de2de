import type { Voice } from '../../language/wording/voice.js';
import type { PlannedCheckIn, Progress } from '../planning/planned-text.js';
import type { Room } from './fit.js';
import { PRAISE } from './phrases/review.js';
import { inflect, inTone, paragraph, rotate, sentence } from '../../language/wording/phrasing.js';
import { inARow, shorten } from '../../language/wording/titles.js';

const MAX_DONE_NAMED = 2;

/** What got done today, or on a Sunday, this week. A day with nothing done goes unremarked. */
export function reportProgress(
  { done, missed }: Progress,
  { isRecap, openCount }: PlannedCheckIn,
  room: Room,
  voice: Voice,
  turn: number,
): string | null {
  const isFull = room.detail === 'full';
  const praise = isFull && done.length > 0 && rotate(inTone(PRAISE, voice), turn);
  if (isRecap) {
    if (room.detail === 'bare') return `${done.length} done this week.`;
    const finished =
      done.length > 0
        ? inflect(`You got ${done.length} [thing|things] done this week.`, done.length)
        : 'Nothing got checked off this week, and a new one starts tomorrow.';
    const rest = [
      missed > 0 && inflect(`${missed} [repeat|repeats] slipped by`, missed),
      openCount > 0 && inflect(`${openCount} [task is|tasks are] open`, openCount),
    ].filter(Boolean);
    return paragraph(finished, praise, rest.length > 0 && `${rest.join(' and ')}.`);
  }
  if (done.length === 0 || room.detail === 'bare') return null;
  if (!isFull || done.length > MAX_DONE_NAMED) {
    return paragraph(inflect(`${done.length} [thing|things] done today.`, done.length), praise);
  }
  const titles = done.map((title) => shorten(title, room.titleLength));
  return paragraph(sentence(`Done today: ${inARow(titles)}`), praise);
}
