import type { Cadence } from '../../common/contracts/repeat.js';
import { occurrenceAfter, occurrenceFrom } from './occurrences.js';

const days = (every: number): Cadence => ({ unit: 'day', every });
const weeks = (every: number, ...weekdays: number[]): Cadence => ({
  unit: 'week',
  every,
  weekdays,
});
const months = (every: number, day: number): Cadence => ({ unit: 'month', every, day });
const nth = (which: number[], ...weekdays: number[]): Cadence => ({
  unit: 'month',
  every: 1,
  nth: which,
  ...(weekdays.length > 0 && { weekdays }),
});

describe('the days a repeat falls on', () => {
  it.each([
    ['daily, over a year end', days(1), '2027-12-30', '12-30 12-31 01-01 01-02'],
    ['every third day', days(3), '2027-02-24', '02-24 02-27 03-02 03-05'],
    ['weekdays, from a Saturday', weeks(1, 1, 2, 3, 4, 5), '2027-01-16', '01-18 01-19 01-20 01-21'],
    ['named days in any order', weeks(1, 7, 3), '2027-01-14', '01-17 01-20 01-24 01-27'],
    ['every other week', weeks(2, 1, 5), '2027-01-15', '01-15 01-25 01-29 02-08'],
    ['the 30th, without drifting', months(1, 30), '2027-01-15', '01-30 02-28 03-30 04-30'],
    ['the last day, in a leap year', months(1, 31), '2028-01-01', '01-31 02-29 03-31 04-30'],
    ['quarterly', months(3, 31), '2027-08-31', '08-31 11-30 02-29 05-31'],
    ['the 2nd Saturday', nth([2], 6), '2027-01-15', '02-13 03-13 04-10 05-08'],
    ['the last weekday', nth([-1], 1, 2, 3, 4, 5), '2027-01-01', '01-29 02-26 03-31 04-30'],
    ['the 15th and 30th', nth([15, 30]), '2027-01-20', '01-30 02-15 02-28 03-15'],
    ['yearly, from a leap day', months(12, 29), '2028-02-29', '02-29 02-28 02-28 02-28'],
  ])('%s', (_name, cadence, startsOn, expected) => {
    const repeat = { cadence, startsOn, time: null };
    const found = [occurrenceFrom(repeat, '2020-01-01') ?? ''];
    while (found.length < 4) found.push(occurrenceAfter(repeat, found[found.length - 1]) ?? '');
    expect(found.map((day) => day.slice(5)).join(' ')).toBe(expected);
  });
});
