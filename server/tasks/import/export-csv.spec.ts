import fc from 'fast-check';
import Papa from 'papaparse';
import type { Cadence } from '../../../common/contracts/repeat.js';
import { addDays, timeOf } from '../../platform/local-time.js';
import { newTask } from '../new-task.js';
import { timeOfTask } from '../task-time.js';
import type { Task } from '../task.entity.js';
import { exportCsv } from './export-csv.js';
import { previewList } from './preview.js';

const MOMENT = { now: new Date('2027-01-11T15:00:00Z'), zone: 'Europe/London', country: 'GB' };

const task = (fields: Partial<Task>) =>
  newTask({ profileId: 'p', title: 'mop', createdAt: MOMENT.now, ...fields });
const readBack = async (one: Task) =>
  (await previewList(exportCsv([one], MOMENT.zone), [], MOMENT)).rows;

it.each(['=1+1', '+1', '-1', '@SUM(A1)', '  =1', '\tx', '\rx', '=1\n+1', "'=1"])(
  'disarms the title %j',
  (title) => {
    const { data } = Papa.parse<string[]>(exportCsv([task({ title })], MOMENT.zone));
    expect(data[1]?.[0]).toBe(`'${title}`);
  },
);

it.each([
  '=1+1',
  "'=1",
  "'tis the season",
  '- dash',
  'a, "b"; c',
  'call at 5 tomorrow',
  'Task',
  'café 🎂',
])('reads back the title %j', async (title) => {
  expect(await readBack(task({ title }))).toMatchObject([{ title, time: null, include: true }]);
});

it('reads back any repeat', async () => {
  const every = fc.oneof(fc.constantFrom(1, 2, 12, 24), fc.integer({ min: 1, max: 365 }));
  const cadence = fc.oneof(
    fc.record({ unit: fc.constant('day'), every }),
    fc.record({
      unit: fc.constant('week'),
      every,
      weekdays: fc.subarray([1, 2, 3, 4, 5, 6, 7], { minLength: 1, maxLength: 6 }),
    }),
    fc.record({ unit: fc.constant('month'), every, day: fc.integer({ min: 1, max: 31 }) }),
  ) as fc.Arbitrary<Cadence>;
  const repeats = fc.record({
    cadence,
    startsOn: fc.integer({ min: -400, max: 400 }).map((days) => addDays('2027-01-11', days)),
    time: fc.option(fc.integer({ min: 0, max: 1439 }).map(timeOf)),
  });
  const survives = fc.asyncProperty(repeats, async (repeat) => {
    const original = task({ repeat });
    expect(await readBack(original)).toMatchObject([
      { time: timeOfTask(original, MOMENT.zone), note: null },
    ]);
  });
  await fc.assert(survives, { seed: 1, numRuns: 300 });
});
