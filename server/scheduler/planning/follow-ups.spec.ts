import { DAILY, Rehearsal, timing } from '../../../test/e2e/scheduler/rehearsal.js';
import type { Profile } from '../../profiles/profile.entity.js';
import { close, defer, keepOn, needsNewTactic, start } from '../../tasks/transitions.js';

const NO_CHECK_INS = { daysOff: [1, 2, 3, 4, 5, 6, 7] };

const remindedAt = (time: string, fields: Partial<Profile> = {}) =>
  new Rehearsal(fields).add('tax', timing(`01-11 ${time}`)).runTo(`01-11 ${time}`);
const followUps = (user: Rehearsal) =>
  user
    .runTo('01-14 00:00')
    .lines('followup')
    .map((line) => line.slice(6).replace(/: \w+$/, ''));

describe('follow-ups', () => {
  it.each([
    ['bestie', ['09:30 first', '11:30 further']],
    ['assistant', ['09:30 first', '11:30 further', '13:30 further']],
    ['coach', ['09:30 first', '11:30 further', '13:30 further', '15:30 further']],
  ] as const)('come after 30 minutes, then every 2 hours up to the %s limit', (mode, expected) => {
    const user = remindedAt('09:00', { mode, ...NO_CHECK_INS });
    expect(followUps(user.runTo('01-11 10:00').hearsFromUser())).toEqual(expected);
  });

  it("share the day's limit between tasks, though each gets its first", () => {
    const user = remindedAt('09:00', { mode: 'bestie', ...NO_CHECK_INS });
    user.add('gym', timing('01-11 10:00'));
    expect(followUps(user)).toEqual(['09:30 first', '10:30 first', '11:30 further']);
  });

  it.each([
    ['before', '09:45', '10:15'],
    ['after', '11:15', '11:45'],
  ])('ride in a check-in when due within an hour %s it', (_side, time, first) => {
    const user = remindedAt(time, { mode: 'bestie' }).add('gym');
    expect(followUps(user)).toEqual([`${first} first`]);
    expect(user.lines()).toContain('01-11 13:00 start: tax');
  });

  it('send the first in quiet hours, and leave the rest to the next check-in', () => {
    const user = remindedAt('22:00').hearsFromUser();
    expect(followUps(user)).toEqual(['22:30 first']);
    expect(user.skipped).toEqual(['followup quiet_hours']);
    expect(user.lines()).toContain('01-12 08:30 plan: tax');
  });

  it("wait for 10 minutes after the user's last text", () => {
    const user = remindedAt('09:00').runTo('01-11 09:28').hearsFromUser();
    expect(followUps(user)[0]).toBe('09:38 first');
  });

  it('are skipped when over 90 minutes late', () => {
    const user = remindedAt('09:00').isDownUntil('01-11 11:01');
    expect([followUps(user), user.skipped]).toEqual([[], ['followup too_late']]);
  });

  it('end when the task does', () => {
    const user = remindedAt('09:00').edit('tax', (task, { now }) => close(task, 'done', now));
    expect(followUps(user)).toEqual([]);
  });

  it('keep on every 15 minutes, six times', () => {
    const user = remindedAt('20:00').edit('tax', (task, { now }) => keepOn(task, now));
    const times = ['20:15', '20:30', '20:45', '21:00', '21:15', '21:30'];
    expect(followUps(user)).toEqual(times.map((time) => `${time} keep_on`));
  });

  it('check back 25 minutes after a start', () => {
    const user = remindedAt('09:00').runTo('01-11 09:10');
    user.edit('tax', (task, { profile, now }) => start(task, profile.timezone, now));
    expect(followUps(user)[0]).toBe('09:35 check_back');
  });
});

describe('the tactic changes', () => {
  it('after three ignored follow-ups, and not again at once', () => {
    expect(remindedAt('19:00').hearsFromUser().runTo('01-13 09:00').lines().slice(4)).toEqual([
      '01-11 19:30 first: tax',
      '01-12 08:30 plan: tax',
      '01-12 13:00 start: tax',
      '01-12 18:00 review tactic: tax',
      '01-13 08:30 plan: tax',
    ]);
  });

  it('but not for a repeat, which starts afresh', () => {
    const user = new Rehearsal({ mode: 'coach' });
    user.add('pills', timing('01-11 07:15', { repeat: DAILY })).runTo('01-13 00:00');
    expect(user.lines('followup').length).toBeGreaterThan(3);
    expect(user.lines().join()).not.toContain('tactic');
  });

  it('after three deferrals', () => {
    const user = remindedAt('09:00');
    const changes = [1, 2, 3, 4].map(() => {
      user.edit('tax', (task, { profile, now }) => defer(task, profile.timezone, now));
      return user.tasks.some(needsNewTactic);
    });
    expect(changes).toEqual([false, false, true, false]);
  });
});

describe('a passed appointment is asked about once', () => {
  it.each([
    ['two hours on', '01-11 15:00', 60, '01-11 17:00 after_appointment: vet'],
    ['by a first follow-up that finds it begun', '01-11 15:00', 15, '01-11 15:15 first: vet'],
    [
      'in the next review, if it ended in quiet hours',
      '01-11 20:00',
      60,
      '01-12 18:00 review: vet',
    ],
    ['in the one check-in of a silent day', '01-14 20:00', 60, '01-15 08:30 plan daily: vet'],
  ])('%s', (_name, when, leadMinutes, line) => {
    const user = new Rehearsal().add('vet', timing(when, { meaning: 'appointment', leadMinutes }));
    const lines = user.runTo('01-11 12:00').hearsFromUser().runTo('02-01 00:00').lines();
    expect(lines.filter((sent) => sent > when && sent.includes('vet'))).toEqual([line]);
  });
});
