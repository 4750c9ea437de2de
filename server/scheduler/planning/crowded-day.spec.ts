import { at, DAILY, Rehearsal, timing } from '../../../test/e2e/scheduler/rehearsal.js';
import { after, DAY, elapsed, MINUTE, timeOf } from '../../platform/local-time.js';
import { pausing } from '../../profiles/daily-schedule.js';
import { newTask } from '../../tasks/new-task.js';
import { scheduleFor } from '../../tasks/schedule.js';
import { forecast } from './forecast.js';
import { nextText } from './next-text.js';
import { Plan } from './plan.js';

/** Repeats so many minutes apart, from just after Tuesday's midnight. */
function withRepeats(count: number, gap: number, { repeat = {}, name = 'chore', ...fields } = {}) {
  const user = new Rehearsal(fields);
  user.tasks = Array.from({ length: count }, (_, index) => {
    const when = timing(`01-12 ${timeOf(1 + index * gap)}`, { repeat: { ...DAILY, ...repeat } });
    const title = `${name} ${index}`;
    const schedule = scheduleFor(when, user.profile, user.now);
    return newTask({ id: title, profileId: 'sam', title, createdAt: user.now, ...schedule });
  });
  return user.plan();
}

function remindersOf({ sent }: Rehearsal) {
  return sent.flatMap(({ at: sentAt, text }) =>
    text.kind === 'reminder'
      ? text.tasks.map(({ id, remindAt }) => ({
          occurrence: `${id} ${remindAt?.toISOString()}`,
          minutesEarly: elapsed(sentAt, remindAt) / MINUTE,
        }))
      : [],
  );
}

/** Each moment has a plan of its own. */
function countMoments(work: () => unknown) {
  const spy = jest.spyOn(Plan.prototype, 'wakeAt');
  work();
  const moments = new Set(spy.mock.contexts).size;
  spy.mockRestore();
  return moments;
}

describe('a crowded day', () => {
  it.each([
    ['200 repeats', () => withRepeats(200, 7), 200],
    ['200 doses', () => withRepeats(200, 7, { name: 'take pill' }), 200],
    ['61 repeats', () => withRepeats(61, 20), 61],
    [
      '5 half-hourly repeats',
      () => withRepeats(5, 6, { repeat: { everyMinutes: 30, lastTime: '23:59' } }),
      240,
    ],
  ])('of %s has 60 texts at most, with each reminder once and none late', (_name, make, count) => {
    const user = make().runTo('01-11 23:59');
    for (const day of ['01-12', '01-13']) {
      user.sent.length = 0;
      user.runTo(`${day} 23:59`);
      expect(user.sent.length).toBeLessThanOrEqual(60);
      expect(user.lines('merging_notice')).toHaveLength(day === '01-12' ? 1 : 0);
      const reminders = remindersOf(user);
      expect(new Set(reminders.map(({ occurrence }) => occurrence)).size).toBe(count);
      expect(reminders).toHaveLength(count);
      expect(reminders.filter(({ minutesEarly: n }) => n < 0 || n >= 30)).toEqual([]);
    }
  });

  it('is not one of 60 reminders, which each go at their minute', () => {
    const user = withRepeats(60, 20).runTo('01-12 23:59');
    expect(remindersOf(user).map(({ minutesEarly }) => minutesEarly)).toEqual(Array(60).fill(0));
    expect(user.lines('merging_notice')).toEqual([]);
  });

  it('is merged no more than it must be', () => {
    const early = remindersOf(withRepeats(90, 1).runTo('01-12 23:59'));
    expect(Math.max(...early.map(({ minutesEarly }) => minutesEarly))).toBe(1);
  });
});

describe('the forecast', () => {
  const dayOf = ({ profile, tasks, now }: Rehearsal) => [
    ...forecast(profile, tasks, now, after(now, DAY)),
  ];

  it('of 200 repeats is the whole day that is then sent', () => {
    const user = withRepeats(200, 7).runTo('01-12 00:00');
    const foreseen = dayOf(user).map((text) => text.at);
    user.sent.length = 0;
    expect(user.runTo('01-13 00:00').sent.map((sent) => sent.at)).toEqual(foreseen);
  });

  it('of 1,000 repeats stops short', () => {
    const user = withRepeats(1000, 1).runTo('01-12 00:00');
    expect(countMoments(() => dayOf(user))).toBeLessThanOrEqual(60);
    expect(dayOf(user).length).toBeGreaterThan(10);
  });
});

describe('the next text is found in a few moments', () => {
  const ended = { accessUntil: at('01-01 00:00'), keepCheckingIn: true };
  const away = { ...pausing(at('01-11 07:00'), at('06-01 00:00')), keepCheckingIn: true };

  it.each([
    ['every day off', { daysOff: [1, 2, 3, 4, 5, 6, 7] }, 'checkin', undefined],
    ['an ended trial', ended, 'checkin', undefined],
    ['an ended trial, of any kind', ended, undefined, undefined],
    ['a long pause', away, 'checkin', at('06-01 08:30')],
  ] as const)('with %s', (_name, fields, kind, expected) => {
    const { profile, tasks, now } = withRepeats(10, 60, fields);
    expect(nextText(profile, tasks, now, kind)?.at).toEqual(expected);
    expect(countMoments(() => nextText(profile, tasks, now, kind))).toBeLessThan(25);
  });

  it('when it is a reminder months into a pause', () => {
    const { profile, tasks, now } = new Rehearsal(away).add('rent', timing('05-01 10:00'));
    expect(nextText(profile, tasks, now)).toMatchObject({
      at: at('05-01 10:00'),
      reason: 'Reminder you asked for: rent',
    });
  });
});
