import { at, DAILY, Rehearsal, timing } from '../../../test/e2e/scheduler/rehearsal.js';
import { pausing } from '../../profiles/daily-schedule.js';
import { complete } from '../../tasks/transitions.js';

const MONTHLY = { unit: 'month', every: 1, day: 12 } as const;
const daily = (time: string) => timing(`01-11 ${time}`, { repeat: DAILY });

describe('reminders', () => {
  it('go at their minute, even mid-conversation, and together when due together', () => {
    const user = new Rehearsal().add('a', timing('01-11 11:03')).add('b', timing('01-11 11:03'));
    user.runTo('01-11 11:02').hearsFromUser().runTo('01-11 12:00');
    expect(user.lines('reminder')).toEqual(['01-11 11:03 reminder: a, b']);
  });

  it.each([
    ['ride in the check-in', {}, '01-12 08:30 plan: riding rent'],
    ['go alone on a day off', { daysOff: [2] }, '01-12 08:30 reminder: rent'],
    ['go alone in a pause', pausing(at('01-11 07:00'), null), '01-12 08:30 reminder: rent'],
    [
      'follow the check-in to a new time',
      { chosenTimes: { plan: '10:00', start: '13:00', review: '18:00' } },
      '01-12 10:00 plan: riding rent',
    ],
  ])('with a day but no time %s', (_name, fields, line) => {
    const user = new Rehearsal().add('rent', timing('01-12')).change(fields).runTo('01-12 10:00');
    expect(user.lines().filter((sent) => /(riding|reminder:) rent/.test(sent))).toEqual([line]);
  });

  it('still go long after check-ins have stopped', () => {
    const user = new Rehearsal().add('rent', timing('04-12 10:00', { repeat: MONTHLY }));
    expect(user.runTo('04-20 00:00').lines('reminder', 'followup')).toEqual([
      '04-12 10:00 reminder: rent',
    ]);
  });
});

describe('after an outage', () => {
  it('reminders go once, merged, and late', () => {
    const user = new Rehearsal().add('b', timing('01-11 11:00')).add('a', timing('01-11 09:00'));
    user.isDownUntil('01-11 12:00').runTo('01-12 00:00');
    expect(user.lines('reminder')).toEqual(['01-11 12:00 late reminder: a, b']);
  });

  it("yesterday's day-only reminder is late, and does not pass as today's", () => {
    const user = new Rehearsal().add('rent', timing('01-11')).isDownUntil('01-12 08:35');
    expect(user.lines('reminder')).toEqual(['01-12 08:35 late reminder: rent']);
  });

  it("a monthly repeat is still reminded, but yesterday's pills are not", () => {
    const user = new Rehearsal().add('rent', timing('01-12 20:00', { repeat: MONTHLY }));
    user.add('pills', timing('01-12 20:00', { repeat: DAILY })).isDownUntil('01-13 07:00');
    expect(user.lines('reminder')).toEqual(['01-13 07:00 late reminder: rent']);
    expect(user.missed).toEqual(['2027-01-12']);
  });
});

describe('a repeat', () => {
  it("lapses at the day's end as missed, and never comes back as overdue", () => {
    const user = new Rehearsal().add('pills', daily('20:00')).runTo('01-11 23:59');
    expect(user.missed).toEqual([]);
    expect(user.runTo('01-12 09:00').missed).toEqual(['2027-01-11']);
    expect(user.lines().at(-1)).toBe('01-12 08:30 plan: ahead pills');
  });

  it('carries on after done, which ends only its follow-ups', () => {
    const user = new Rehearsal().add('pills', daily('20:00')).runTo('01-11 20:05');
    user.edit('pills', (task) => complete(task, user.profile, user.now)).runTo('01-12 20:00');
    expect(user.lines('reminder', 'followup')).toEqual([
      '01-11 20:00 reminder: pills',
      '01-12 20:00 reminder: pills',
    ]);
    expect(user.missed).toEqual([]);
  });

  it.each([
    ['moves forward when the clocks skip it', '03-13', '02:30', '03-15', ['10:30', '10:30']],
    ['fires once when the clocks repeat it', '11-06', '01:30', '11-08', ['08:30', '08:30']],
  ])('%s', (_name, day, time, end, utcTimes) => {
    const user = new Rehearsal({ createdAt: at(`${day} 00:00`) });
    user.add('feed', timing(`${day} ${time}`, { repeat: DAILY })).runTo(`${end} 00:00`);
    const reminders = user.sent.filter(({ text }) => text.kind === 'reminder');
    expect(reminders.map((sent) => sent.at.toISOString().slice(11, 16))).toEqual(utcTimes);
  });
});

describe('on a change of zone', () => {
  it('check-ins and repeats follow local time, and one-offs keep their instant', () => {
    const user = new Rehearsal().add('pills', daily('20:00')).add('call', timing('01-11 12:00'));
    user.change({ timezone: 'America/New_York' }).runTo('01-11 20:00');
    expect(user.lines('reminder', 'checkin').map((line) => line.split(': ')[0])).toEqual([
      '01-11 13:00 start',
      '01-11 15:00 reminder',
      '01-11 18:00 review',
      '01-11 20:00 reminder',
    ]);
  });

  it.each([
    ['Europe/London', '01-11 15:00'],
    ['Australia/Sydney', '01-12 02:00'],
  ])('a repeat that %s has already passed goes at once', (timezone, now) => {
    const user = new Rehearsal().add('pills', daily('12:00')).change({ timezone });
    expect([user.lines(), user.missed]).toEqual([[`${now} reminder: pills`], []]);
  });

  it('going west repeats no check-in', () => {
    const user = new Rehearsal().runTo('01-11 09:00').change({ timezone: 'Pacific/Honolulu' });
    expect(user.runTo('01-11 14:00').lines()).toEqual(['01-11 06:30 plan', '01-11 13:00 start']);
  });
});
