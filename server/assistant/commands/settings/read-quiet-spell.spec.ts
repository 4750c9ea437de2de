import { readQuietSpell } from './read-quiet-spell.js';

/** Tuesday, January 12, at 10:05. */
const moment = { now: new Date('2027-01-12T10:05Z'), zone: 'UTC', country: 'US' };

it.each([
  ['in meetings till 3', '12 12 10:05 15:00'],
  ["I'm in class until 11:30", '12 12 10:05 11:30'],
  ['driving for the next 2 hours', '12 12 10:05 12:05'],
  ["don't text me until 4pm", '12 12 10:05 16:00'],
  ['in an exam tomorrow 9-12', '13 13 09:00 12:00'],
  ['sleeping till 11 tomorrow', '13 13 00:00 11:00'],
  ["I'm on nights Thursday to Saturday, I sleep 9 to 4", '14 17 09:00 16:00 asleep'],
  ['night shifts thu-sat 7pm to 7am, asleep 8am-3pm', '14 17 08:00 15:00 asleep'],
  ['on nights until Friday', '12 16 09:00 16:00 asleep'],
  ['working nights Monday to Wednesday', '12 14 09:00 16:00 asleep'],
  ['no texts from 10pm to 7am', null],
  ['no texts until Monday', null],
  ['remind me I have meetings till 3', null],
  ['Dana is in meetings till 3', null],
  ['am I busy until 3?', null],
  ['so busy today', null],
  ['I hate night shifts', null],
])('reads %j', (text, expected) => {
  const spell = readQuietSpell(text, moment);
  const days = spell && Object.values(spell.days).map((day) => day.slice(8));
  const read = spell && [days, spell.hours.start, spell.hours.end, spell.isSleep ? 'asleep' : []];
  expect(read?.flat().join(' ') ?? null).toBe(expected);
});
