import fc from 'fast-check';
import { DateTime } from 'luxon';
import { tidyCadence, type Cadence } from '../../common/contracts/repeat.js';
import { reminderOn } from '../language/timing.js';
import type { Profile } from '../profiles/profile.entity.js';
import { exportCsv } from './import/export-csv.js';
import { previewList } from './import/preview.js';
import { newTask } from './new-task.js';
import { scheduleFor } from './schedule.js';
import type { Task } from './task.entity.js';
import { complete, lapse, lapsesAt } from './transitions.js';

const SEED = { seed: 14, numRuns: 150 };
/** Clocks there change at 2:00, at 1:00, at midnight, by half an hour, and never. */
const ZONES = [
  'America/New_York',
  'Europe/London',
  'America/Santiago',
  'Australia/Lord_Howe',
  'Asia/Kolkata',
];
/** Each is a few days before one of those changes. */
const STARTS = ['03-11', '03-25', '04-01', '09-02', '09-30', '10-28', '11-04'];
const MOST_COMPARED = 40;

const day = (date: string) => DateTime.fromISO(date, { zone: 'utc' });
const plus = (date: string, days: number) => day(date).plus({ days }).toFormat('yyyy-MM-dd');
const clock = (minutes: number) => day('2027-01-01').plus({ minutes }).toFormat('HH:mm');
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { freq: 2 });
const some = (values: number[]) => fc.subarray(values, { minLength: 1, maxLength: 3 });

const every = fc.integer({ min: 1, max: 3 });
const weekday = fc.integer({ min: 1, max: 7 }).map((one) => [one]);
const days = fc.oneof(
  fc.record({ unit: fc.constant('day'), every }),
  fc.record({ unit: fc.constant('week'), every, weekdays: some([1, 2, 3, 4, 5, 6, 7]) }),
  fc.record({ unit: fc.constant('month'), every, day: fc.constantFrom(1, 14, 29, 30, 31) }),
  fc.record({
    unit: fc.constant('month'),
    every,
    nth: fc.constantFrom([1, 15], [15, 30], [10, -1]),
  }),
  fc.record({
    unit: fc.constant('month'),
    every,
    nth: some([1, 2, 3, 4, -1]),
    weekdays: fc.oneof(weekday, fc.constant([1, 2, 3, 4, 5])),
  }),
) as fc.Arbitrary<Cadence>;

const repeats = fc
  .record({
    days,
    zone: fc.constantFrom(...ZONES),
    start: fc.constantFrom(...STARTS).map((each) => `2027-${each}`),
    first: fc.constantFrom(0, 30, 60, 90, 120, 150, 540, 1320, 1410),
    gap: maybe(fc.constantFrom(30, 60, 90, 240)),
    gaps: fc.integer({ min: 1, max: 5 }),
    skipped: maybe(fc.tuple(fc.nat(10), fc.nat(3))),
    lasts: maybe(fc.nat(90)),
    times: maybe(fc.integer({ min: 1, max: 30 })),
  })
  .map((drawn) => {
    const { start, first, gap, gaps, skipped, lasts, times } = drawn;
    const cadence = tidyCadence({
      ...drawn.days,
      everyMinutes: gap,
      lastTime: gap ? clock(first + gap * gaps) : null,
      except: skipped && [
        { first: plus(start, skipped[0]), last: plus(start, skipped[0] + skipped[1]) },
      ],
      until: lasts === null ? null : plus(start, lasts),
      times,
    });
    const minutes = Array.from({ length: gap ? gaps + 1 : 1 }, (_, at) => first + at * (gap ?? 0));
    return { cadence, start, zone: drawn.zone, time: clock(first), minutes };
  });
type Drawn = typeof repeats extends fc.Arbitrary<infer Value> ? Value : never;

/** Judges one day at a time, with nothing of the code under test. */
function fallsOn(date: DateTime, start: DateTime, { unit, every, weekdays, ...cadence }: Cadence) {
  if (weekdays && !weekdays.includes(date.weekday)) return false;
  if (date.startOf(unit).diff(start.startOf(unit), unit).get(unit) % every !== 0) return false;
  if (unit !== 'month') return true;
  const month = Array.from({ length: date.daysInMonth ?? 0 }, (_, index) => index + 1).filter(
    (each) => weekdays?.includes(((date.weekday + 34 + each - date.day) % 7) + 1) ?? true,
  );
  return (cadence.nth ?? [cadence.day ?? 0]).some(
    (nth) => (month[nth - 1] ?? month.at(-1)) === date.day,
  );
}

function expectedInstants({ cadence, start, zone, minutes }: Drawn, horizon: string): number[] {
  const instants: number[] = [];
  for (let date = day(start); instants.length < MOST_COMPARED; date = date.plus({ days: 1 })) {
    const iso = date.toISODate() ?? '';
    if (iso > (cadence.until ?? horizon)) break;
    const isSkipped = cadence.except?.some(({ first, last }) => first <= iso && iso <= last);
    if (isSkipped || !fallsOn(date, day(start), cadence)) continue;
    for (const each of minutes) {
      const wall = date.plus({ minutes: each }).setZone(zone, { keepLocalTime: true });
      const at = Math.min(...wall.getPossibleOffsets().map((one) => one.toMillis()));
      if (at > (instants.at(-1) ?? 0)) instants.push(at);
    }
  }
  return instants.slice(0, Math.min(cadence.times ?? Infinity, MOST_COMPARED));
}

function added({ cadence, start, time, zone }: Omit<Drawn, 'minutes'>) {
  const profile = { timezone: zone } as Profile;
  const now = day(start).minus({ days: 1 }).toJSDate();
  const schedule = scheduleFor({ ...reminderOn(start, time), repeat: cadence }, profile, now);
  const task =
    schedule && newTask({ profileId: '', title: 'stretch', createdAt: now, ...schedule });
  return { profile, now, task };
}

const reminded = (task: Task): Task => ({
  ...task,
  remindAt: null,
  remindOn: null,
  remindedAt: task.remindAt,
});

it('any repeat comes at its local times across clock changes, and ends when it should', () => {
  fc.assert(
    fc.property(repeats, fc.boolean(), (drawn, answers) => {
      const horizon = plus(drawn.start, 120);
      const expected = expectedInstants(drawn, horizon);
      const { profile, task: first } = added(drawn);
      let task = first;
      const instants: number[] = [];
      while (
        task?.remindAt &&
        (task.occurrenceOn ?? '') <= horizon &&
        instants.length < MOST_COMPARED
      ) {
        const at = task.remindAt;
        const waiting = reminded(task);
        const lapsing = lapsesAt(waiting, profile) ?? at;
        instants.push(at.getTime());
        task = answers ? complete(waiting, profile, at) : lapse(waiting, profile, lapsing);
        expect(lapsing > at && lapsing <= (task.remindAt ?? lapsing)).toBe(true);
      }
      expect(instants).toEqual(expected);

      const { until, times } = drawn.cadence;
      const isOver = times === instants.length || (until && instants.length < MOST_COMPARED);
      if (task && isOver) expect(task.status).toBe(answers ? 'done' : 'dropped');
      if (!until && !times) expect(task?.status).toBe('open');
    }),
    SEED,
  );
});

it('one that counts from its last completion comes that long after it, and daily until then', () => {
  const lateness = fc.array(fc.nat(3), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(repeats, lateness, ({ cadence: { unit, every }, start, zone }, delays) => {
      const cadence = { unit, every, afterDone: true, times: delays.length };
      const { profile, task: first } = added({ cadence, start, zone, time: '09:00' });
      let [task, due] = [first as Task, day(start)];
      for (const delay of delays) {
        for (let missed = 0; missed < delay; missed++)
          task = lapse(reminded(task), profile, new Date(0));
        const doneOn = due.plus({ days: delay });
        const at = task.remindAt as Date;
        expect(DateTime.fromJSDate(at, { zone }).toFormat('yyyy-MM-dd HH:mm')).toBe(
          `${doneOn.toISODate()} 09:00`,
        );
        task = complete(reminded(task), profile, at);
        due = doneOn.plus({ [unit]: every });
      }
      expect(task).toMatchObject({ status: 'done', remindAt: null });
    }),
    SEED,
  );
});

it('any repeat comes back whole from its CSV', async () => {
  await fc.assert(
    fc.asyncProperty(repeats, fc.nat(4), async (drawn, kind) => {
      const counted = { ...drawn.cadence, afterDone: true, everyMinutes: null, lastTime: null };
      const { task, now } = added(kind === 0 ? { ...drawn, cadence: tidyCadence(counted) } : drawn);
      if (!task?.repeat) return;
      const csv = exportCsv([task], drawn.zone);
      const { rows } = await previewList(csv, [], { now, zone: drawn.zone, country: 'US' });
      const { date, time, repeat, fullRepeat } = rows[0]?.time ?? {};
      const { cadence, startsOn } = task.repeat;
      expect([csv, date, time, fullRepeat ?? repeat]).toEqual([csv, startsOn, drawn.time, cadence]);
    }),
    SEED,
  );
});
