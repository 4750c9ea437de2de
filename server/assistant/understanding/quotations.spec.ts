import { readerWith } from '../../../test/support/reading.js';

const read = readerWith('call the bank', 'pay rent', 'send the invoice', 'walk the dog', 'dentist');

it.each([
  ['delete "call the bank"', 'delete_task'],
  ['please remove the "pay rent" reminder', 'delete_task'],
  ['mark "send the invoice" as done', 'complete_task'],
  ['move "walk the dog" to 5pm', 'reschedule_task'],
  ['rename it to "call mom and drop off the keys"', 'rename_task'],
])('reads %s as %s', (text, intent) => {
  expect(read(text).requests.map((request) => request.intent)).toEqual([intent]);
});
