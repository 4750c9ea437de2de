import { at, DAILY, Rehearsal, timing } from '../../../test/e2e/scheduler/rehearsal.js';
import { addDays } from '../../platform/local-time.js';
import { atPace, start } from '../../tasks/transitions.js';
import { forecast } from './forecast.js';

const today = (user: Rehearsal) =>
  user
    .runTo('01-11 23:59')
    .lines()
    .map((line) => line.slice(6));

describe('the attention budget', () => {
  it.each([
    ['bestie', 2],
    ['assistant', 3],
    ['coach', 5],
  ] as const)('keeps the check-ins their places in %s mode', (mode, followUps) => {
    const user = new Rehearsal({ mode });
    for (const hour of ['09', '10', '11', '14', '15', '16', '19'])
      user
        .add(hour, timing(`01-11 ${hour}:00`))
        .runTo(`01-11 ${hour}:05`)
        .hearsFromUser();
    user.runTo('01-11 23:59');
    const counts = (['reminder', 'checkin', 'followup'] as const).map((kind) => user.lines(kind));
    expect(counts.map(({ length }) => length)).toEqual([7, 3, followUps]);
    expect(user.skipped).toContain('followup over_budget');
  });

  it('holds a check-in clear of a reminder, and the forecast says so', () => {
    const user = new Rehearsal().add('call', timing('01-11 08:40'));
    const [, held] = forecast(user.profile, user.tasks, user.now, at('01-11 12:00'));
    expect(held.reason).toMatch(/held from 8:30 AM/);
    expect(today(user).slice(0, 2)).toEqual(['08:40 reminder: call', '09:00 plan: call']);
  });

  it('shares one follow-up among tasks', () => {
    const user = new Rehearsal().add('a', timing('01-11 10:00')).add('b', timing('01-11 10:05'));
    expect(today(user)[3]).toBe('10:30 first: a, b');
  });

  it("stops follow-ups after three unanswered texts, but not a dose's first", () => {
    const user = new Rehearsal().add('tax', timing('01-12 10:00'));
    user.add('take pills', timing('01-12 15:00', { repeat: DAILY })).runTo('01-12 23:00');
    expect(user.lines('followup')).toEqual(['01-12 15:30 first: take pills']);
    expect(user.lines()).toContain('01-12 13:00 start: tax');
    expect(user.skipped).toContain('followup unanswered');
  });

  it.each([
    ['fewer', ['08:30 plan', '10:00 reminder', '10:30 first', '18:00 review']],
    ['fewest', ['08:30 plan', '10:00 reminder']],
  ] as const)('steps down to %s texts', (textLevel, expected) => {
    const user = new Rehearsal({ textLevel }).add('tax', timing('01-11 10:00'));
    expect(today(user).map((line) => line.split(': ')[0])).toEqual(expected);
  });

  it.each([
    [0, []],
    [10, ['10:10', '10:20', '10:30', '10:40', '10:50', '11:00']],
  ])("follows one task's pace of %i minutes", (minutes, times) => {
    const user = new Rehearsal({ textLevel: 'fewer' }).add('tax', timing('01-11 10:00'));
    user.edit('tax', (task, { now }) => atPace(task, minutes, now)).runTo('01-11 23:00');
    expect(user.lines('followup').map((line) => line.slice(6, 11))).toEqual(times);
  });

  it.each([
    ['waits out meetings', false, '14:00', ['08:30 plan', '14:00 start', '18:00 review']],
    ['moves around sleep', true, '16:00', ['16:30 plan', '18:30 start', '20:30 review']],
  ])('%s on the days given', (_name, isSleep, end, expected) => {
    const days = { first: '2027-01-11', last: '2027-01-11' };
    const user = new Rehearsal({
      quietSpells: [{ days, hours: { start: '09:00', end }, isSleep }],
    });
    expect(today(user)).toEqual(expected);
    expect(user.runTo('01-12 14:00').lines().slice(3)).toEqual([
      '01-12 08:30 plan',
      '01-12 13:00 start',
    ]);
  });

  it('sends nothing of ours during a focus block', () => {
    const user = new Rehearsal().add('tax').runTo('01-11 12:50');
    user.edit('tax', (task, { profile, now }) => start(task, profile.timezone, now));
    expect(today(user).slice(1, 3)).toEqual(['13:15 check_back: tax', '13:35 start: tax']);
  });

  it('offers once to move a check-in to the hour at which they answer', () => {
    const user = new Rehearsal();
    for (let day = 0; day < 35; day++)
      user.runTo(`${addDays('2027-01-11', day)} 11:10`).hearsFromUser();
    expect(user.lines('better_time')).toEqual(['01-25 11:00 offer to move start to 11:00']);
  });
});

describe('more than tasks', () => {
  const withGoal = () =>
    new Rehearsal({ keepCheckingIn: true }).add('thesis', undefined, {
      kind: 'goal',
      dueOn: '2027-03-01',
    });
  const naming = (user: Rehearsal, words: string, until: string) =>
    user
      .runTo(until)
      .lines()
      .filter((line) => line.includes(words));

  it('asks for a first step every other day, and after five still days offers a smaller one', () => {
    expect(naming(withGoal().add('tax'), 'goal thesis', '01-18 12:00')).toEqual([
      '01-11 08:30 plan first_step: goal thesis, tax',
      '01-13 08:30 plan first_step: goal thesis, tax',
      '01-15 08:30 plan first_step: goal thesis, tax',
      '01-16 08:30 plan smaller_step: goal thesis, tax',
      '01-18 08:30 plan first_step: goal thesis, tax',
    ]);
  });

  it("asks about a goal's steps one at a time", () => {
    const user = withGoal();
    for (const step of ['outline', 'draft']) user.add(step, undefined, { goalId: 'thesis' });
    expect(naming(user, 'draft', '01-14 00:00')).toEqual([]);
    expect(user.lines()).toContain('01-13 08:30 plan: goal thesis, outline');
  });

  it.each([
    [[], ['01-14', '01-15', '01-16', '01-17']],
    [
      ['2027-01-11', '2027-01-12'],
      ['01-16', '01-17'],
    ],
    [['2027-01-11', '2027-01-12', '2027-01-13'], []],
  ])('brings up a habit only when the days run short, after %j', (doneDays, days) => {
    const user = new Rehearsal({ keepCheckingIn: true });
    user.add('gym', undefined, { kind: 'habit', weeklyTarget: 3, doneDays });
    expect(naming(user, 'gym', '01-19 00:00').map((line) => line.slice(0, 5))).toEqual(days);
  });

  it('asks about a wait on its day, with no follow-up, and then every few days', () => {
    const user = new Rehearsal({ keepCheckingIn: true });
    user.add('Dana', timing('01-13'), { kind: 'waiting' });
    expect(naming(user, 'Dana', '01-18 00:00')).toEqual([
      '01-13 08:30 plan: riding Dana',
      '01-16 13:00 start: Dana',
    ]);
  });
});
