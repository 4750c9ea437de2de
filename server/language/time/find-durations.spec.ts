import { findDurations } from './find-durations.js';

describe('findDurations', () => {
  it.each([
    ['snooze 1h', '1h', 60, null],
    ['1h30', '1h30', 90, null],
    ['15m pls', '15m', 15, null],
    ['wait For Ten Minutes', 'For Ten Minutes', 10, null],
    ['half an hour', 'half an hour', 30, null],
    ['two and a half hours', 'two and a half hours', 150, null],
    ['1 hr and 5 mins', '1 hr and 5 mins', 65, null],
    ['a couple of hours', 'a couple of hours', 120, null],
    ['2 weeks', '2 weeks', 20_160, null],
    ['gimme 5 more minutes', '5 more minutes', 5, 'later'],
    ['another twenty mins', 'another twenty mins', 20, 'later'],
    ['another 10', 'another 10', 10, 'later'],
    ['make it an hour later', 'an hour later', 60, 'later'],
    ['10 min sooner', '10 min sooner', 10, 'earlier'],
    ['30 minutes before the train', '30 minutes before', 30, 'before'],
    ['four days in advance', 'four days in advance', 5760, 'before'],
    ['warn me the night before', 'the night before', 1440, 'before'],
  ])('%s', (text, words, minutes, direction) => {
    const start = text.indexOf(words);
    expect(findDurations(text)).toEqual([{ start, end: start + words.length, minutes, direction }]);
  });

  it.each(['5 more eggs', 'a $5m deal', 'at 7 a m', 'every 2 days', '10 minutes before 5pm'])(
    'finds none in %s',
    (text) => {
      expect(findDurations(text)).toEqual([]);
    },
  );
});
