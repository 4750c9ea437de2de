import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readWholeTime } from '../../server/language/time/find-times.js';
import { scoreTimes } from './score-times.js';

it('scores only reminder-like rows, to the minute', () => {
  const rows = [
    ['friday', 'date', '2027-01-15'],
    ['5pm', 'time', '17:00:30'],
    ['friday 5pm', 'datetime', '2027-01-15T18:00:00'],
    ['whenever', 'date', '2027-01-12'],
    ['yesterday', 'date', '2027-01-11'],
    ['in 3 years', 'date', '2030-01-12'],
    ['tomorrow', 'date', '2027-01-13'],
  ].map(([text, type, value]) =>
    JSON.stringify({
      text,
      reference: '2027-01-12T01:00:00',
      type,
      expected: [value],
      phrase: text,
    }),
  );
  const folder = mkdtempSync(join(tmpdir(), 'score-times-'));
  try {
    writeFileSync(join(folder, 'times.jsonl'), `${rows.join('\n')}\n`);
    expect(scoreTimes(folder, readWholeTime)).toEqual({
      total: 4,
      right: 2,
      wrong: 1,
      unanswered: 1,
      misses: [expect.stringContaining('friday 5pm'), expect.stringContaining('whenever')],
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
});
