import { getCountryCallingCode, isSupportedCountry } from 'libphonenumber-js';
import { z } from 'zod';
import { readAlone } from '../../server/assistant/understanding/read-alone.js';
import { isOptOut } from '../../server/language/guard/opt-out.js';
import { read } from '../../server/language/patterns/read.js';
import type { Intent, Request } from '../../server/language/patterns/reading.js';
import type { Moment } from '../../server/language/time/when.js';
import { normalisePhone } from '../../server/profiles/phone.js';
import { readRows } from './rows.js';
import { scoreTimes } from './score-times.js';

export interface Score {
  name: string;
  count: number;
  total: number;
  /** In percent. A score without one is only reported. */
  mark?: { atLeast: number } | { atMost: number };
  misses?: string[];
}

/** The data's texts carry no date of their own, so they are read on an ordinary Tuesday morning. */
const MOMENT: Moment = {
  now: new Date('2027-01-12T18:00:00Z'),
  zone: 'America/Los_Angeles',
  country: 'US',
};

const LABELS = [
  'add_task',
  'list_tasks',
  'delete_task',
  'reschedule_task',
  'calendar_query',
  'yes',
  'no',
  'other',
] satisfies Intent[];

const ACTIONS: Intent[] = [
  'add_task',
  'complete_task',
  'delete_task',
  'reschedule_task',
  'snooze_task',
  'rename_task',
  'skip_task',
  'defer_task',
];

const textRow = z.object({ text: z.string() });
const intentRow = textRow.extend({ intent: z.enum(LABELS), todo: z.string().optional() });
const phoneRow = z.object({ region: z.string(), national: z.string(), e164: z.string() });

/** Counts the rows that have no miss to describe. */
function tally<T>(
  name: string,
  rows: T[],
  missOf: (row: T) => string | null,
): Required<Omit<Score, 'mark'>> {
  const misses = rows.flatMap((row) => missOf(row) ?? []);
  return { name, count: rows.length - misses.length, total: rows.length, misses };
}

function firstRequest(text: string): Request {
  return read(text, MOMENT).requests[0];
}

function comparable(title: string): string {
  const words =
    title
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !['a', 'an', 'the'].includes(word)).join(' ');
}

function scoreIntents(folder: string): Score[] {
  const rows = readRows(folder, 'intents.jsonl', intentRow).map((row) => {
    const { intent, requests } = readAlone(row.text, MOMENT);
    return { ...row, request: requests[0], readAs: intent };
  });
  const intents = tally('Intents right', rows, ({ text, intent, readAs }) => {
    const label = LABELS.find((one) => one === readAs) ?? 'other';
    return label === intent ? null : `${text}: read ${readAs}, expected ${intent}`;
  });
  const exact = rows.filter(({ intent, readAs }) => intent === readAs);
  const titled = rows.filter(({ intent, todo }) => intent === 'add_task' && todo);
  const titles = tally('Titles right', titled, ({ text, todo = '', request }) => {
    const title = request.intent === 'add_task' ? request.tasks[0].title : '';
    return comparable(title) === comparable(todo)
      ? null
      : `${text}: read "${title}", expected "${todo}"`;
  });
  return [
    { ...intents, mark: { atLeast: 92 } },
    { name: 'Intents right by exact name', count: exact.length, total: rows.length },
    { ...titles, mark: { atLeast: 80 } },
  ];
}

function scoreChatter(folder: string): Score {
  const name = 'Chatter read as an action';
  const score = tally(name, readRows(folder, 'chatter.jsonl', textRow), ({ text }) => {
    if (isOptOut(text)) return `${text}: read opt_out`;
    const action = read(text, MOMENT).requests.find(({ intent }) => ACTIONS.includes(intent));
    return action ? `${text}: read ${action.intent}` : null;
  });
  return { ...score, count: score.misses.length, mark: { atMost: 1 } };
}

function scoreReminderTimes(folder: string): Score[] {
  try {
    const { total, right, wrong, misses } = scoreTimes(folder, (text, at) => read(text, at).when);
    return [
      { name: 'Times right', count: right, total, misses, mark: { atLeast: 85 } },
      { name: 'Times wrong', count: wrong, total, mark: { atMost: 5 } },
    ];
  } catch (cause) {
    if (!(cause instanceof z.ZodError || cause instanceof SyntaxError)) throw cause;
    throw new Error('times.jsonl has a row that is not JSON, or has a missing or bad field', {
      cause,
    });
  }
}

function scorePhones(folder: string): Score {
  const rows = readRows(folder, 'phones.jsonl', phoneRow);
  const score = tally('Phone numbers right', rows, ({ region, national, e164 }) => {
    if (!isSupportedCountry(region)) return `${region} ${national}: unknown region`;
    const dialled = `+${getCountryCallingCode(region)} ${national}`;
    const results = [normalisePhone(national, region), normalisePhone(dialled)];
    const isRight = results.every((result) => result === e164);
    return isRight ? null : `${region} ${national}: read ${results.map(String).join(' and ')}`;
  });
  return { ...score, mark: { atLeast: 100 } };
}

function scoreSnoozes(folder: string): Score {
  return tally('Snoozes read as a delay', readRows(folder, 'snooze.jsonl', textRow), ({ text }) => {
    const { intent } = firstRequest(text);
    return intent === 'snooze_task' || intent === 'reschedule_task'
      ? null
      : `${text}: read ${intent}`;
  });
}

function scoreRecurrences(folder: string): Score {
  const rows = readRows(folder, 'recurrences.jsonl', textRow);
  return tally('Recurrences read as a repeat', rows, ({ text }) =>
    read(text, MOMENT).when?.repeat ? null : `${text}: read no repeat`,
  );
}

export function scoreReader(folder: string): Score[] {
  const scorers = [
    scoreIntents,
    scoreChatter,
    scoreReminderTimes,
    scorePhones,
    scoreSnoozes,
    scoreRecurrences,
  ];
  return scorers.flatMap((score) => score(folder));
}
