import { getCountryCallingCode } from 'libphonenumber-js';
import { z } from 'zod';
import { normalisePhone } from '../../server/profiles/phone.js';
import { useSandbox } from '../support/sandbox.js';
import { expectAtMost } from './expect-at-most.js';
import { readRows } from './rows.js';

const sandbox = useSandbox();
const rowsOf = (name, fields) =>
  readRows(process.env.DATA_SET_DIR, `${name}.jsonl`, z.object(fields));

async function readEach(rows, momentOf) {
  const results = [];
  for (const row of rows) {
    const read = await sandbox.control('POST', 'read', { text: row.text, ...momentOf(row) });
    results.push({ ...row, read });
  }
  return results;
}

const shown = (row) => JSON.stringify(row);

describe('requests', () => {
  /** The texts carry no date of their own, so they are read on an ordinary Tuesday morning. */
  const TUESDAY = { now: '2027-01-12T18:00:00Z', timezone: 'America/Los_Angeles' };
  let rows;

  beforeAll(async () => {
    const fields = { text: z.string(), intent: z.string(), todo: z.string().optional() };
    rows = await readEach(rowsOf('intents', fields), () => TUESDAY);
  }, 300_000);

  function comparable(title = '') {
    const words =
      title
        .toLowerCase()
        .replace(/['’]/g, '')
        .match(/[\p{L}\p{N}]+/gu) ?? [];
    return words.filter((word) => !['a', 'an', 'the'].includes(word)).join(' ');
  }

  it('have the right intent 95% of the time', () => {
    const labels = new Set(rows.map(({ intent }) => intent));
    const misses = rows.filter(
      ({ intent, read }) => intent !== (labels.has(read.intent) ? read.intent : 'other'),
    );
    expectAtMost(5, misses.map(shown), rows);
  });

  it('have the right title 80% of the time', () => {
    const titled = rows.filter(({ intent, todo }) => intent === 'add_task' && todo);
    const misses = titled.filter(
      ({ todo, read }) => read.intent !== 'add_task' || comparable(read.title) !== comparable(todo),
    );
    expectAtMost(20, misses.map(shown), titled);
  });
});

describe('times that a reminder could have', () => {
  const YEARS_AHEAD = 2;
  /** Before this time our reading of "tomorrow" and "tonight" differs from the data's on purpose. */
  const DAY_STARTS = '04:00';
  let rows;

  function isReminderLike({ reference, type, expected, phrase }) {
    if (reference.slice(11) < DAY_STARTS && /tomorrow|tonight/i.test(phrase)) return false;
    if (type === 'time') return true;
    const first = reference.slice(0, 10);
    const last = `${Number(first.slice(0, 4)) + YEARS_AHEAD}${first.slice(4)}`;
    return expected.some((value) => value.slice(0, 10) >= first && value.slice(0, 10) <= last);
  }

  function isMiss({ type, expected, read: { date, time } }) {
    const answer = { date, time, datetime: time && `${date}T${time}` }[type];
    return !answer || !expected.some((value) => value.startsWith(answer));
  }

  beforeAll(async () => {
    const all = rowsOf('times', {
      text: z.string(),
      reference: z.iso.datetime({ local: true }),
      type: z.enum(['date', 'time', 'datetime']),
      expected: z.array(z.string()).min(1),
      phrase: z.string(),
    });
    rows = await readEach(all.filter(isReminderLike), ({ reference }) => ({
      now: `${reference}Z`,
      timezone: 'UTC',
    }));
  }, 300_000);

  it('are right to the minute 85% of the time', () => {
    expectAtMost(15, rows.filter(isMiss).map(shown), rows);
  });

  it('are wrong, and not merely unread, at most 5% of the time', () => {
    expectAtMost(5, rows.filter((row) => row.read.date && isMiss(row)).map(shown), rows);
  });
});

it('reads every phone number, with its country code and without', () => {
  const rows = rowsOf('phones', { region: z.string(), national: z.string(), e164: z.string() });
  const misses = rows.filter(
    ({ region, national, e164 }) =>
      normalisePhone(national, region) !== e164 ||
      normalisePhone(`+${getCountryCallingCode(region)} ${national}`) !== e164,
  );
  expect(misses).toEqual([]);
});
