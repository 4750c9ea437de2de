import { read } from './read.js';

const moment = {
  now: new Date('2027-01-12T18:00:00Z'),
  zone: 'America/Los_Angeles',
  country: 'US',
};

describe('a reading', () => {
  it.each([
    ['did 1 and 3, move the rest to tomorrow', ['complete_task', 'reschedule_task']],
    ["done. what's next?", ['complete_task', 'whats_next']],
    ['paid the rent and remind me to call Ana at 5', ['report', 'add_task']],
    ['finished the essay but didn’t get to the gym', ['complete_task', 'defer_task']],
    ['done with 1\ndrop 2', ['complete_task', 'delete_task']],
    ['all done except 2', ['defer_task', 'complete_task']],
    ['move gym to 6 and vet to Friday', ['reschedule_task', 'reschedule_task']],
    ['1 done, 2 not yet', ['complete_task', 'defer_task']],
    ['called mom and paid the rent', ['report', 'report']],
    ['done:\n- essay\n- laundry', ['complete_task', 'complete_task']],
  ])('finds each request in "%s"', (text, intents) => {
    expect(read(text, moment).requests.map(({ intent }) => intent)).toEqual(intents);
  });

  it.each([
    'cancel the gym',
    'cancel the gym tomorrow',
    'the class is off this week so delete that reminder',
    'check in with me at 3',
    'Thoughts:\n- I feel flat\n- no energy',
    'move the dentist',
    'I need to bleed the radiators',
    'go swimming at 6',
  ])('is unsure of "%s"', (text) => {
    expect(read(text, moment).sure).toBe(false);
  });

  it('keeps a note as it was written', () => {
    const text = 'I need to  call “Zoë”\n- remind me at 5 🙂';
    expect(read(`brain dump:\n${text}`, moment).requests).toEqual([{ intent: 'add_note', text }]);
  });

  it.each([
    ['the train left at 4pm', '16:00'],
    ['move my 3pm reminder to 5pm', '17:00'],
    ['3', '15:00'],
  ])('gives the main time of "%s"', (text, time) => {
    expect(read(text, moment).when?.time).toBe(time);
  });
});
