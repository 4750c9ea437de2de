import { hasUnreadTime } from './unread-time.js';

/** A Tuesday afternoon. */
const MOMENT = { now: new Date('2027-01-12T14:10Z'), zone: 'UTC', country: 'US' };

describe.each([
  [
    'words before the time',
    [
      'pack the night before the 20th',
      'the week of the 25th',
      'the last week in february',
      '3 business days after friday',
      '2 hours before dinner',
      'at sunset on friday',
      'last thing friday',
    ],
  ],
  [
    'words after the time',
    [
      'at eleven five tomorrow',
      'call Jo at 3 or 4',
      'tomorrow between 2 and 4',
      'saturday teatime',
      'tomorrow in the middle of the night',
      'in an hour and a quarter',
      'not this friday but next',
    ],
  ],
  [
    'readings that disagree',
    [
      'friday or saturday',
      'yoga wed or thurs at 7',
      'tomorrow at 8, no 9',
      'friday at 3pm 4pm',
      'the Monday after Easter',
      'Monday, January 19',
      'Friday the 14th',
      'tomorrow the 20th',
      'tomorrow thursday',
      '9pm in the morning',
      '7am this evening',
    ],
  ],
  [
    'what does not exist',
    ['pay on feb 30', 'on 2/29/2027', 'on 13/13', 'on the 32nd', 'at 25:00', 'tomorrow at 27pm'],
  ],
])('%s', (_kind, texts) => {
  it.each(texts)('are unread in "%s"', (text) => {
    expect(hasUnreadTime(text, MOMENT)).toBe(true);
  });
});

it.each([
  'buy milk',
  'Tuesday, January 19 at half nine',
  'tomorrow the 13th',
  'on feb 29',
  'tonight at 1am',
  'friday 2 tickets for the game',
  'take 2 at 9pm',
  'read chapter 5 tomorrow',
  'tomorrow book a table for 4',
  'at 3 call Dana about the 5pm meeting',
  'call Dawn tomorrow',
  'buy tea tomorrow',
  'plan date night friday',
  'run for 30 minutes after work',
  'pay the second half of the rent friday',
  'do the 2023 taxes saturday',
  'tomorrow, may need an umbrella',
  'move it from 3pm to 5pm',
  'not 3pm, 4pm',
  'every day at 9am until friday',
])('nothing is unread in "%s"', (text) => {
  expect(hasUnreadTime(text, MOMENT)).toBe(false);
});
