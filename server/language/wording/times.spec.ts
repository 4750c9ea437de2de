import type { Cadence } from '../../../common/contracts/repeat.js';
import { describeRepeat, formatMoment } from './times.js';
import { at, speaker } from '../../../test/support/wording.js';

const { zone, now } = speaker();

it.each([
  ['15:00', '2027-01-12', 'Tue Jan 12 at 3:00 PM'],
  ['00:05', '2027-01-13', 'Wed Jan 13 at 12:05 AM'],
  ['12:00', '2027-07-04', 'Sun Jul 4 at 12:00 PM'],
  ['23:30', '2027-12-12', 'Sun Dec 12 at 11:30 PM'],
  ['09:00', '2027-12-13', 'Mon Dec 13, 2027 at 9:00 AM'],
])('formats %s on %s', (time, date, words) => {
  expect(formatMoment(at(time, date), zone, now)).toBe(words);
});

it.each<[string, Cadence]>([
  ['every day', { unit: 'day', every: 1 }],
  ['every other day', { unit: 'day', every: 2 }],
  ['every weekday', { unit: 'week', every: 1, weekdays: [1, 2, 3, 4, 5] }],
  ['every Mon, Wed and Fri', { unit: 'week', every: 1, weekdays: [5, 1, 3] }],
  ['every 3 weeks on Tuesday', { unit: 'week', every: 3, weekdays: [2] }],
  ['every month on the 22nd', { unit: 'month', every: 1, day: 22 }],
  ['every month on the last day', { unit: 'month', every: 1, day: 31 }],
  ['every year on the 12th of Jan', { unit: 'month', every: 12, day: 12 }],
])('describes %s', (words, cadence) => {
  const repeat = { cadence, startsOn: '2027-01-12', time: null };
  expect(describeRepeat(repeat)).toBe(words);
  expect(describeRepeat({ ...repeat, time: '08:00' })).toBe(`${words} at 8:00 AM`);
});
