import fc from 'fast-check';
import { cadenceSchema } from '../../../common/contracts/repeat.js';
import { dateIn, instantAt } from '../../platform/local-time.js';
import { combine, findTimes } from './find-times.js';

describe('any reading', () => {
  const pieces = fc.constantFrom(
    ...(
      'today|tonight|tomorrow|yesterday|friday|next monday|sat and sun|on the 31st|feb 29|3/4|' +
      'this week|next month|end of|christmas|at 1|at 9|at 12|2:30am|1:30am|midnight|ET|Tokyo time|' +
      'in the morning|night|eod|in 2 days|in 90 minutes|2 days before|10 minutes before|daily|' +
      'every sunday|monthly|every other week|the last friday of|call Jo'
    ).split('|'),
  );
  const nearClockChange = fc
    .tuple(
      fc.constantFrom('2027-03-14T10:00Z', '2027-11-07T09:00Z'),
      fc.integer({ min: -1500, max: 300 }),
    )
    .map(([change, minutes]) => new Date(Date.parse(change) + minutes * 60_000));
  const moments = fc.record({
    now: fc.oneof(
      nearClockChange,
      fc.date({ min: new Date('2027'), max: new Date('2030'), noInvalidDate: true }),
    ),
    zone: fc.constantFrom(
      'America/Los_Angeles',
      'Europe/London',
      'Asia/Kolkata',
      'Pacific/Auckland',
    ),
    country: fc.constantFrom('US', 'GB'),
  });

  it('is not in the past unless it says so, and has a repeat that can be stored', () => {
    fc.assert(
      fc.property(fc.array(pieces, { minLength: 1, maxLength: 4 }), moments, (words, moment) => {
        const when = combine(findTimes(words.join(' '), moment), moment);
        fc.pre(when !== null && !when.isPast && when.inMinutes === null);
        const { date, time, repeat } = when;
        expect(date >= dateIn(moment.now, moment.zone)).toBe(true);
        expect(time === null || instantAt(date, time, moment.zone) >= moment.now).toBe(true);
        expect(cadenceSchema.nullable().parse(repeat)).toEqual(repeat);
      }),
      { seed: 20270112, numRuns: 1000 },
    );
  });
});
