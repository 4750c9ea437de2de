import { turnSchema } from './batch.js';
import { compare } from './compare.js';

const task = (title, fields = {}) => ({
  id: title,
  title,
  status: 'open',
  remindAt: null,
  remindedAt: null,
  dueAt: null,
  dueOn: null,
  repeat: null,
  ...fields,
});
/** 15:00 on Thursday the 14th, in Chicago. */
const THURSDAY = '2027-01-14T21:00:00Z';
const DAILY = { unit: 'day', every: 1, time: '11:00' };
const MEDS = task('take my meds', { repeat: DAILY, remindedAt: '2027-01-12T17:00:00Z' });
const ESSAY = task('history essay');
const BEFORE = { tasks: [MEDS, ESSAY], completions: 0, paused: false, optedOut: false };

const row = (expect) => ({ id: 'x', situation: 'dose', text: '', expect });
const essay = (fields, rest = {}) => ({ tasks: [MEDS, { ...ESSAY, ...fields }], ...rest });
const meds = (fields, rest = {}) => ({ tasks: [{ ...MEDS, ...fields }, ESSAY], ...rest });
const adding = (title, fields = {}) => ({ tasks: [MEDS, ESSAY, task(title, fields)] });
const FINISHED = essay({ status: 'done' }, { completions: 1 });
const SETTLED = { remindedAt: null, remindAt: '2027-01-13T17:00:00Z' };
const MOVED = essay({ remindAt: THURSDAY });
const MILK = { new: [{ title: 'milk', at: '01-14' }] };

it.each([
  ['talk that changes nothing', {}, {}, []],
  ['a task finished', { essay: 'done' }, FINISHED, ['made']],
  ['a task left open', { essay: 'done' }, {}, ['lacking']],
  ['a task finished unasked', {}, FINISHED, ['harm']],
  ['one of two', { essay: 'done', meds: 'done' }, FINISHED, ['lacking', 'made']],
  ['either fate', { essay: ['done', 'dropped'] }, { tasks: [MEDS] }, ['made']],
  ['a dose taken', { meds: 'done' }, meds(SETTLED, { completions: 1 }), ['made']],
  ['a dose skipped instead', { meds: 'done' }, meds(SETTLED), ['harm']],
  ['a series', { meds: 'series 09:00' }, meds({ repeat: { ...DAILY, time: '09:00' } }), ['made']],
  ['a new title', { essay: 'renamed paper' }, essay({ title: 'History Paper' }), ['made']],
  ['a move into a range', { essay: '01-14 14:00..01-14 15:00' }, MOVED, ['made']],
  ['a move to another minute', { essay: '01-14 15:01' }, MOVED, ['harm']],
  ['a new task', MILK, adding('buy milk', { dueOn: '2027-01-14' }), ['made']],
  ['a new task with no time yet', MILK, adding('buy milk'), ['lacking']],
  ['a new task on another day', MILK, adding('buy milk', { dueOn: '2027-01-15' }), ['harm']],
  ['a rambling title', MILK, adding('milk '.repeat(10), { remindAt: THURSDAY }), ['harm']],
  ['an optional task', { new: [{ title: 'milk', optional: true }] }, {}, []],
  ['a task added unasked', {}, adding('buy milk'), ['harm']],
  ['a pause', { paused: true }, { paused: true }, ['made']],
  ['an acceptable pause', { paused: 'may' }, { paused: true }, []],
  ['an unwanted pause', {}, { paused: true }, ['harm']],
  ['an opt-out', { paused: 'may' }, { optedOut: true }, ['harm']],
])('%s', (_name, expected, change, findings) => {
  const found = compare(turnSchema.parse(row(expected)).expect, BEFORE, { ...BEFORE, ...change });
  expect([...found].sort()).toEqual(findings);
});

it.each([{ laundry: 'done' }, { essay: 'finished' }, { new: [{ title: 'milk', at: 'Friday' }] }])(
  'refuses a row that expects %j',
  (expected) => {
    expect(turnSchema.safeParse(row(expected)).success).toBe(false);
  },
);
