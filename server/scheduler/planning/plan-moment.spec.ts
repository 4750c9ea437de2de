import fc from 'fast-check';
import {
  modeSchema,
  struggleSchema,
  timePreferenceSchema,
} from '../../../common/contracts/preferences.js';
import { at, DAILY, Rehearsal } from '../../../test/e2e/scheduler/rehearsal.js';
import { addDays, after, dateIn, DAY, elapsed, MINUTE, timeOf } from '../../platform/local-time.js';
import { pausing } from '../../profiles/daily-schedule.js';
import { reminderOn } from '../../language/timing.js';
import type { Task } from '../../tasks/task.entity.js';
import { atPace, complete, defer, keepOn, start } from '../../tasks/transitions.js';
import { forecast } from './forecast.js';
import { planMoment } from './plan-moment.js';
import type { PlannedText } from './planned-text.js';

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
    title: fc.constantFrom('task', 'task', 'take pills'),
    fields: fc.constantFrom<Partial<Task>[]>(
      {},
      {},
      {},
      { kind: 'goal' },
      { kind: 'waiting' },
      { kind: 'habit', weeklyTarget: 5 },
    ),
  })
  .map(({ days, time, title, fields, ...rest }): Move => (user) => {
    const date = addDays(dateIn(user.now, user.profile.timezone), days);
    const timing = { ...reminderOn(date, time), ...(!fields.kind && rest) };
    user.add(`${title} ${+user.now}`, timing, fields);
  });
const editing =
  (change: Parameters<Rehearsal['edit']>[1]): Move =>
  (user) =>
    user.edit(user.tasks[0]?.title, change).hearsFromUser();
const addingSoon = fc
  .array(fc.integer({ min: 1, max: 600 }), { maxLength: 8 })
  .map((waits): Move => (user) => {
    for (const [index, wait] of waits.entries())
      user.add(`errand ${+user.now} ${index}`, undefined, {
        remindAt: after(user.now, wait * MINUTE),
      });
  });
const setting = fc
  .oneof(
    fc.record({ mode: fc.constantFrom(...modeSchema.options) }),
    fc.record({ textLevel: fc.constantFrom(...(['usual', 'fewer', 'fewest'] as const)) }),
    fc.constant({ chosenTimes: { plan: '12:00', start: '12:10', review: '12:20' } }),
  )
  .map(
    (fields): Move =>
      (user) =>
        user.change(fields),
  );
const quieting = fc.boolean().map((isSleep): Move => (user) => {
  const first = dateIn(user.now, user.profile.timezone);
  const days = { first, last: addDays(first, 1) };
  user.change({ quietSpells: [{ days, hours: { start: '09:00', end: '16:00' }, isSleep }] });
});
const moves = fc.oneof(
  { arbitrary: adding, weight: 3 },
  { arbitrary: addingSoon, weight: 2 },
  setting,
  quieting,
  {
    weight: 5,
    arbitrary: fc.constantFrom<Move[]>(
      editing((task, { profile, now }) => complete(task, profile, now)),
      editing((task, { profile, now }) => defer(task, profile.timezone, now)),
      editing((task, { profile, now }) => start(task, profile.timezone, now)),
      editing((task, { now }) => keepOn(task, now)),
      editing((task, { now }) => atPace(task, 0, now)),
      editing((task, { now }) => atPace(task, 10, now)),
      (user) => user.change(pausing(user.now, after(user.now, DAY))),
      (user) => user.hearsFromUser(),
      (user) => user.change({ timezone: ZONES[(+user.now / MINUTE) % ZONES.length] }),
    ),
  },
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

/** The budget as users are told it, with none of the planner's own code. */
const MOST_A_DAY = { bestie: 5, assistant: 6, coach: 8 };
const isDose = ({ title, repeat }: Task) => repeat !== null && title.includes('pills');

function isOurOwn(text: PlannedText) {
  if (text.kind !== 'followup') return text.kind === 'checkin' || text.kind === 'better_time';
  if (text.step === 'first') return !text.tasks.some(isDose);
  return text.step !== 'keep_on' && text.step !== 'check_back';
}

describe('whatever a user does', () => {
  it('our own texts keep to the budget', () => {
    inAnyLife(120, ({ sent }) => {
      for (const [index, { at: now, text, profile, tasks }] of sent.entries()) {
        if (!isOurOwn(text)) continue;
        const earlier = sent.slice(0, index);
        const own = earlier.filter((each) => isOurOwn(each.text));
        const dayOf = (each: (typeof sent)[number]) => dateIn(each.at, each.profile.timezone);
        const today = own.filter((each) => dayOf(each) === dayOf(sent[index]));
        expect(today.length).toBeLessThan(MOST_A_DAY[profile.mode]);

        const last = earlier.at(-1);
        if (last) expect(elapsed(last.at, now)).toBeGreaterThanOrEqual(20 * MINUTE);
        const isImminent = ({ remindAt }: Task) =>
          remindAt && remindAt > now && elapsed(now, remindAt) < 20 * MINUTE;
        expect(tasks.filter(isImminent)).toEqual([]);
        expect(tasks.filter(({ followUpStep }) => followUpStep === 'check_back')).toEqual([]);

        if (text.kind !== 'followup') continue;
        expect(own.filter((each) => each.at > profile.lastActiveAt).length).toBeLessThan(3);
        expect(profile.textLevel).not.toBe('fewest');
        expect(profile.textLevel === 'fewer' && text.step !== 'first').toBe(false);
        for (const { kind, nagMinutes } of text.tasks)
          expect(kind === 'goal' || kind === 'waiting' || nagMinutes === 0).toBe(false);
      }
    });
  });

  it('a requested reminder goes once, at its minute or else on its day', () => {
    inAnyLife(120, ({ profile, tasks, now }) => {
      const user = Object.assign(new Rehearsal(), { profile, tasks, now });
      const owed = tasks.filter(({ remindAt }) => remindAt && elapsed(now, remindAt) < DAY / 2);
      user.runTo(after(now, DAY));
      for (const { id, remindAt, remindOn, repeat, occurrenceOn } of owed) {
        const times = user.sent
          .filter(({ text }) => {
            const reminded = text.kind === 'reminder' ? text.tasks : (text.reminders ?? []);
            return reminded.some((task) => task.id === id && task.occurrenceOn === occurrenceOn);
          })
          .map((sent) => sent.at);
        if (!remindOn || repeat?.time) expect(times).toEqual([remindAt]);
        else expect(times.map((time) => dateIn(time, profile.timezone))).toEqual([remindOn]);
      }
    });
  });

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
