import { profileWith } from '../../test/e2e/scheduler/rehearsal.js';
import type { Profile } from './profile.entity.js';
import { checkInTimes, mainSlot, quietHours, quietHoursAllowing } from './daily-schedule.js';

const timesOf = (fields: Partial<Profile>) =>
  Object.values(checkInTimes(profileWith(fields))).join(' ');
const idWithSeed = (seed: number) => `${seed.toString(16).padStart(7, '0')}0`;
const from = (start: string) => ({ productiveWindow: { start, end: '23:59' } });

describe('the shape of a day', () => {
  it.each([
    ['morning', '08:30 13:00 18:00', 'plan', '21:00', '08:00'],
    ['afternoon', '09:30 14:00 19:00', 'start', '21:00', '08:00'],
    ['evening', '09:30 13:30 18:30', 'review', '21:00', '08:00'],
    ['night', '10:00 15:00 20:30', 'review', '22:00', '09:00'],
  ] as const)('for a %s person', (timePreference, times, main, start, end) => {
    const profile = profileWith({ timePreference });
    expect(timesOf({ timePreference })).toBe(times);
    expect([mainSlot(profile), quietHours(profile)]).toEqual([main, { start, end }]);
  });

  it.each([
    ['moves the nearest slot', 'morning', '11:00', '08:30 11:00 18:00'],
    ['moves the review when that is nearest', 'morning', '16:00', '08:30 13:00 16:00'],
    ['never moves the main slot', 'afternoon', '16:45', '09:30 14:00 16:45'],
    ['needs two hours from the others', 'morning', '10:29', '08:30 13:00 18:00'],
    ['takes exactly two hours', 'morning', '10:30', '08:30 10:30 18:00'],
    ['stays out of quiet hours', 'evening', '06:00', '09:30 13:30 18:30'],
  ] as const)('a productive window %s', (_name, timePreference, start, times) => {
    expect(timesOf({ timePreference, ...from(start) })).toBe(times);
  });

  it('spreads users over offsets of 0 to 10 minutes, the same for each slot', () => {
    const days = Array.from({ length: 40 }, (_, seed) => timesOf({ id: idWithSeed(seed) }));
    const minutes = Array.from({ length: 11 }, (_, minute) => String(minute).padStart(2, '0'));
    expect([...new Set(days)]).toEqual(minutes.map((m) => `08:${30 + Number(m)} 13:${m} 18:${m}`));
  });

  it('does not let the offset push a check-in into quiet hours', () => {
    expect(timesOf({ id: idWithSeed(10), ...from('20:55') })).toBe('08:40 13:10 20:55');
  });

  it('keeps chosen times exact', () => {
    const chosenTimes = { plan: '09:00', start: '12:00', review: '17:00' };
    expect(timesOf({ id: idWithSeed(7), chosenTimes })).toBe('09:00 12:00 17:00');
  });

  it.each([
    ['06:30', '21:00', '06:30'],
    ['22:00', '22:30', '08:00'],
    ['12:00', '21:00', '08:00'],
  ])('offers the nearest quiet hours that allow %s', (time, start, end) => {
    expect(quietHoursAllowing({ start: '21:00', end: '08:00' }, time)).toEqual({ start, end });
  });
});
