import { readerWith } from '../../../test/support/reading.js';

const read = readerWith(
  ...['essay', 'slides for Ana', 'pay rent', 'laundry', 'gym', 'car', 'dentist', 'pills', 'vet'],
  ...['call Bo', 'swim', 'lunch', 'go to class'],
);
const friday = { first: '2027-01-15', last: '2027-01-15' };

const words = (text: string, on: unknown = null) => ({ by: 'words', words: text, on });
const numbers = (...positions: number[]) => ({ by: 'numbers', numbers: positions });
const at = (when: object) => ({ by: 'when', when });

describe('targets', () => {
  it.each([
    ['done', { by: 'context' }],
    ['done with that one', { by: 'context' }],
    ['delete that reminder', { by: 'context' }],

    ['did both', { by: 'all' }],
    ['drop the rest', { by: 'rest' }],
    ['did 1 and 3', numbers(1, 3)],
    ['1, 2 & 4 done', numbers(1, 2, 4)],
    ['done with #2', numbers(2)],
    ['did 1-3', numbers(1, 2, 3)],
    ['finished the first two', numbers(1, 2)],
    ['delete the last one', numbers(-1)],
    ['delete task 2', numbers(2)],
    ['finished the essay', words('the essay')],
    ['essay done', words('essay')],
    ['done with the slides for Ana', words('the slides for Ana')],
    ['mark pay rent as done', words('pay rent')],
    ['cross off laundry', words('laundry')],
    ['stop the gym reminders', words('gym')],
    ['delete all my reminders about the car', words('car')],
    ['cancel the dentist reminder on Friday', words('dentist')],
    ["delete Friday's reminders", { by: 'time', on: friday, time: null }],
    ['cancel my 5pm reminder', { by: 'time', time: '17:00' }],
    ['take everything off my list', { by: 'list' }],
    ['clear my list', { by: 'list' }],
    ['remove everything from my to-do list', { by: 'list' }],
    ['remove all my tasks', { by: 'list' }],
    ['delete my last reminder', { by: 'newest' }],
    ['skip today', { by: 'context' }],
    ['snooze the pills for 10 min', words('pills')],
    ['not yet on the essay', words('essay')],
  ])('"%s"', (text, target) => {
    expect(read(text).requests).toMatchObject([{ target }]);
  });
});

describe('changes', () => {
  it.each([
    ['push it to 4', { target: { by: 'context' }, to: at({ time: '16:00', namesDay: false }) }],
    ['move 2 to Friday', { target: numbers(2), to: at({ date: friday.first }) }],
    ['move everything to tomorrow', { target: { by: 'all' }, to: at({ date: '2027-01-13' }) }],
    ['move the vet from 3pm to 5pm', { target: { words: 'vet' }, to: at({ time: '17:00' }) }],
    [
      'change my reminder to call Bo to Friday at 2',
      { target: words('call Bo'), to: at({ date: friday.first, time: '14:00' }) },
    ],
    [
      'remind me to swim Friday instead of Thursday',
      { target: words('swim'), to: at({ date: friday.first }) },
    ],
    ['push it back an hour', { target: { by: 'context' }, minutes: 60 }],
    [
      'move lunch 15 minutes earlier',
      { target: words('lunch'), to: { by: 'shift', minutes: -15 } },
    ],
    [
      'remind me 30 minutes before the dentist',
      { target: words('dentist'), to: { by: 'lead', minutes: 30 } },
    ],
    ['reschedule the dentist', { target: words('dentist'), to: null }],
    ['snooze 1h', { minutes: 60 }],
    ['snooze 15', { minutes: 15 }],
    ['snooze', { minutes: null }],
    ['remind me again in an hour', { minutes: 60 }],
    ['rename gym to Leg day', { target: words('gym'), title: 'Leg day' }],
    ['rename go to class to study', { target: words('go to class'), title: 'study' }],
    ['just paid the rent', { intent: 'complete_task', target: words('pay rent') }],
    ['any reminders about the vet on Friday?', { about: 'vet', on: friday }],
    ['show my reminders for Friday', { about: null, on: friday }],
  ])('"%s"', (text, request) => {
    expect(read(text).requests).toMatchObject([request]);
  });
});
