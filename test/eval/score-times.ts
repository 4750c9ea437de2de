import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Moment, When } from '../../server/language/time/when.js';

const YEARS_AHEAD = 2;
/** Before this time our reading of "tomorrow" and "tonight" differs from the data's on purpose. */
const DAY_STARTS = '04:00';

const rowSchema = z.object({
  text: z.string(),
  reference: z.iso.datetime({ local: true }),
  type: z.enum(['date', 'time', 'datetime']),
  expected: z.array(z.string()).min(1),
  phrase: z.string(),
});
type Row = z.infer<typeof rowSchema>;

interface TimeScore {
  total: number;
  right: number;
  wrong: number;
  unanswered: number;
  misses: string[];
}

function isReminderLike({ reference, type, expected, phrase }: Row): boolean {
  if (reference.slice(11) < DAY_STARTS && /tomorrow|tonight/i.test(phrase)) return false;
  if (type === 'time') return true;
  const first = reference.slice(0, 10);
  const last = `${Number(first.slice(0, 4)) + YEARS_AHEAD}${first.slice(4)}`;
  return expected.some((value) => value.slice(0, 10) >= first && value.slice(0, 10) <= last);
}

function isRight({ type, expected }: Row, { date, time }: When): boolean {
  const answer = { date, time, datetime: time && `${date}T${time}` }[type];
  return answer !== null && expected.some((value) => value.startsWith(answer));
}

/** Scores a reader on the reminder-like rows of `times.jsonl` in the folder, to the minute. */
export function scoreTimes(
  folder: string,
  read: (text: string, moment: Moment) => When | null,
): TimeScore {
  const rows = readFileSync(join(folder, 'times.jsonl'), 'utf8')
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => rowSchema.parse(JSON.parse(line)))
    .filter(isReminderLike);
  const score: TimeScore = { total: rows.length, right: 0, wrong: 0, unanswered: 0, misses: [] };
  for (const row of rows) {
    const when = read(row.text, { now: new Date(`${row.reference}Z`), zone: 'UTC', country: 'US' });
    if (when && isRight(row, when)) {
      score.right += 1;
      continue;
    }
    score[when ? 'wrong' : 'unanswered'] += 1;
    const answer = when ? [when.date, when.time].join(' ').trim() : 'nothing';
    score.misses.push(
      `${row.text} (at ${row.reference}): read ${answer}, expected ${row.expected.join(' or ')}`,
    );
  }
  return score;
}
