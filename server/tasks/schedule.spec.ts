import { at, DAILY, local, profileWith, timing } from '../../test/e2e/scheduler/rehearsal.js';
import { ridesInCheckIn, scheduleFor } from './schedule.js';
import type { Task } from './task.entity.js';
import type { Timing } from '../language/timing.js';

const appointment = { meaning: 'appointment' } as const;
const deadline = { meaning: 'deadline' } as const;

function remindedAt(when: Timing, now: string) {
  const schedule = scheduleFor(when, profileWith(), at(now));
  if (!schedule?.remindAt) return null;
  return local(schedule.remindAt) + (ridesInCheckIn(schedule as Task) ? ' riding' : '');
}

describe('when to remind, asked on Monday 11 January at 10:00', () => {
  it.each([
    ['a reminder at its minute', timing('01-11 15:07'), '01-11 15:07'],
    ['one in quiet hours too', timing('01-12 03:00'), '01-12 03:00'],
    ['so many minutes from now', timing('01-11', { inMinutes: 20 }), '01-11 10:20'],
    ['today, in the next check-in', timing('01-11'), '01-11 13:00 riding'],
    ['another day, in its first check-in', timing('01-14'), '01-14 08:30 riding'],
    ['an appointment an hour before', timing('01-14 15:00', appointment), '01-14 14:00'],
    ['a near appointment 15 minutes before', timing('01-11 10:40', appointment), '01-11 10:25'],
    [
      'an appointment with no time that morning',
      timing('01-14', appointment),
      '01-14 08:30 riding',
    ],
    [
      'a lead the user chose',
      timing('01-14 15:00', { ...appointment, leadMinutes: 180 }),
      '01-14 12:00',
    ],
    ['a deadline a day before', timing('01-15', deadline), '01-14 08:30 riding'],
    ['a timed deadline a day before', timing('01-15 17:00', deadline), '01-14 17:00'],
    ['a midnight deadline in daytime', timing('01-15 23:59', deadline), '01-14 08:30 riding'],
    ['a deadline today in the next check-in', timing('01-11', deadline), '01-11 13:00 riding'],
    ['a repeat later today', timing('01-11 20:00', { repeat: DAILY }), '01-11 20:00'],
    ['a repeat whose time has passed', timing('01-11 09:00', { repeat: DAILY }), '01-12 09:00'],
    ['a repeat with no time', timing('01-11', { repeat: DAILY }), '01-11 13:00 riding'],
    ['a time that the clocks skip', timing('03-14 02:30'), '03-14 03:30'],
    ['never a past time', timing('01-11 09:59'), null],
    ['never a past day', timing('01-10'), null],
  ])('%s', (_name, when, expected) => {
    expect(remindedAt(when, '01-11 10:00')).toBe(expected);
  });

  it('goes alone when the day has no check-in left', () => {
    expect(remindedAt(timing('01-11'), '01-11 19:00')).toBe('01-11 20:00');
  });

  it('stores when a thing happens apart from when to remind', () => {
    const schedule = scheduleFor(
      timing('01-14 15:00', appointment),
      profileWith(),
      at('01-11 10:00'),
    );
    expect(schedule).toMatchObject({ dueAt: at('01-14 15:00'), remindAt: at('01-14 14:00') });
  });
});
