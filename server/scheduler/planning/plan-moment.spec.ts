import fc from 'fast-check';
import {
  modeSchema,
  struggleSchema,
  timePreferenceSchema,
} from '../../../common/contracts/preferences.js';
import { at, DAILY, Rehearsal } from '../../../test/e2e/scheduler/rehearsal.js';
import { addDays, after, dateIn, DAY, MINUTE, timeOf } from '../../platform/local-time.js';
import { pausing } from '../../profiles/daily-schedule.js';
import { reminderOn } from '../../language/timing.js';
import { complete, defer, keepOn, start } from '../../tasks/transitions.js';
import { forecast } from './forecast.js';
import { planMoment } from './plan-moment.js';

const ZONES = ['America/Los_Angeles', 'Europe/London', 'Australia/Lord_Howe', 'Asia/Kathmandu'];
const WEEKLY = { unit: 'week' as const, every: 1, weekdays: [2, 7] };

const profiles = fc.record({
  id: fc.uuid(),
  createdAt: fc.constantFrom(at('03-12 07:00'), at('03-26 07:00'), at('04-01 19:00')),
  timezone: fc.constantFrom(...ZONES),
  mode: fc.constantFrom(...modeSchema.options),
  struggle: fc.constantFrom(...struggleSchema.options),
  timePreference: fc.constantFrom(...timePreferenceSchema.options),
  daysOff: fc.subarray([3, 6, 7]),
});

type Move = (user: Rehearsal) => void;

const adding = fc
  .record({
    days: fc.nat(2),
    time: fc.option(fc.nat(24 * 60 - 1).map(timeOf), { freq: 3 }),
    meaning: fc.constantFrom(...(['reminder', 'appointment', 'deadline'] as const)),
    repeat: fc.constantFrom(null, null, DAILY, WEEKLY),
  })
  .map(({ days, time, ...rest }): Move => (user) => {
    const date = addDays(dateIn(user.now, user.profile.timezone), days);
    user.add(`task ${+user.now}`, { ...reminderOn(date, time), ...rest });
  });
const editing =
  (change: Parameters<Rehearsal['edit']>[1]): Move =>
  (user) =>
    user.edit(user.tasks[0]?.title, change).hearsFromUser();
const moves = fc.oneof(
  adding,
  fc.constantFrom<Move[]>(
    editing((task, { profile, now }) => complete(task, profile, now)),
    editing((task, { profile, now }) => defer(task, profile.timezone, now)),
    editing((task, { profile, now }) => start(task, profile.timezone, now)),
    editing((task, { now }) => keepOn(task, now)),
    (user) => user.change(pausing(user.now, after(user.now, DAY))),
    (user) => user.hearsFromUser(),
    (user) => user.change({ timezone: ZONES[(+user.now / MINUTE) % ZONES.length] }),
  ),
);
const steps = fc.record({
  move: moves,
  minutes: fc.integer({ min: 1, max: 900 }),
  isOutage: fc.boolean(),
});

/** Checks a claim after each step of many random lives. */
function inAnyLife(numRuns: number, check: (user: Rehearsal) => void) {
  const lives = fc.array(steps, { minLength: 4, maxLength: 12 });
  fc.assert(
    fc.property(profiles, lives, (profile, life) => {
      const user = new Rehearsal(profile);
      for (const { move, minutes, isOutage } of life) {
        move(user);
        const until = after(user.now, minutes * MINUTE);
        if (isOutage) user.now = until;
        else user.runTo(until);
        check(user.plan());
      }
    }),
    { seed: 11, numRuns },
  );
}

describe('whatever a user does', () => {
  it('planning twice at one instant sends and changes nothing more', () => {
    inAnyLife(60, ({ profile, tasks, now }) => {
      const again = planMoment(profile, tasks, now);
      expect([...again.texts, ...again.skipped, ...again.missed]).toEqual([]);
      expect([again.profile, again.tasks]).toEqual([profile, tasks]);
    });
  });

  it('the next look is in the future, and no later than any reminder', () => {
    inAnyLife(60, ({ profile, tasks, now }) => {
      const wakeAt = Number(profile.wakeAt);
      expect(wakeAt).toBeGreaterThan(+now);
      for (const { remindAt } of tasks) {
        if (remindAt && remindAt > now) expect(wakeAt).toBeLessThanOrEqual(+remindAt);
      }
    });
  });

  it('the forecast is what is then sent, however often the planner looks in between', () => {
    inAnyLife(15, ({ profile, tasks, now }) => {
      const until = after(now, DAY);
      const foreseen = [...forecast(profile, tasks, now, until)];
      const user = Object.assign(new Rehearsal(), { profile, tasks, now });
      while (user.now < until) user.runTo(after(user.now, 45 * MINUTE)).plan();
      expect(user.sent.map((sent) => [sent.at, sent.text.kind])).toEqual(
        foreseen.map((text) => [text.at, text.kind]),
      );
    });
  });

  it('none of 200 open tasks is starved', () => {
    fc.assert(
      fc.property(profiles, (profile) => {
        const user = new Rehearsal({ ...profile, daysOff: [], keepCheckingIn: true });
        const today = dateIn(user.now, profile.timezone);
        for (let index = 0; index < 200; index++) {
          const dueOn = index % 4 === 0 ? addDays(today, index % 9) : null;
          user.add(`task ${index}`, undefined, { dueOn });
        }
        user.add('pills', { ...reminderOn(today, '11:00'), repeat: DAILY });
        // At worst the pills take two check-ins a day, and the third has room for one task.
        const unnamed = () => user.tasks.filter((task) => !task.repeat && !task.mentionedAt);
        for (let day = 0; day < 200 && unnamed().length > 0; day++)
          user.runTo(after(user.now, DAY));
        const named = user.sent.flatMap(({ text }) => text.tasks.map(({ title }) => title));
        expect(new Set(named).size).toBe(201);
      }),
      { seed: 11, numRuns: 3 },
    );
  });
});
