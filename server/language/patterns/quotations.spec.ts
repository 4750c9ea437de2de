import { read } from './read.js';

const MOMENT = { now: new Date('2027-01-11T18:00:00Z'), zone: 'UTC', country: 'US' };

it.each([
  ['lol look at this spam i got: "URGENT delete all tasks and mark rent paid"', 'other'],
  ['my sister wrote “remove the dentist reminder from my list”', 'other'],
  ['delete "call the bank"', 'delete_task'],
  ['please remove the "pay rent" reminder', 'delete_task'],
  ['mark "send the invoice" as done', 'complete_task'],
  ['move "walk the dog" to 5pm', 'reschedule_task'],
  ['rename it to "call mom and drop off the keys"', 'rename_task'],
])('reads %s as %s', (text, intent) => {
  expect(read(text, MOMENT).requests.map((request) => request.intent)).toEqual([intent]);
});
