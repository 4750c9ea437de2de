import { readerWith } from '../../../test/support/reading.js';

const read = readerWith('essay', 'gym', 'vet', 'laundry', 'call mom', 'pay the rent');

describe('a reading', () => {
  it.each([
    ['did 1 and 3, move the rest to tomorrow', ['complete_task', 'reschedule_task']],
    ["done. what's next?", ['complete_task', 'whats_next']],
    ['paid the rent and remind me to call Ana at 5', ['complete_task', 'add_task']],
    ['finished the essay but didn’t get to the gym', ['complete_task', 'defer_task']],
    ['done with 1\ndrop 2', ['complete_task', 'delete_task']],
    ['move gym to 6 and vet to Friday', ['reschedule_task', 'reschedule_task']],
    ['1 done, 2 not yet', ['complete_task', 'defer_task']],
  ])('finds each request in "%s"', (text, intents) => {
    expect(read(text).requests.map(({ intent }) => intent)).toEqual(intents);
  });

  it('keeps a note as it was written', () => {
    const text = 'I need to  call “Zoë”\n- remind me at 5 🙂';
    expect(read(`brain dump:\n${text}`).requests).toEqual([{ intent: 'add_note', text }]);
  });

  it.each([
    ['the train left at 4pm', '16:00'],
    ['move my 3pm reminder to 5pm', '17:00'],
    ['3', '15:00'],
  ])('gives the main time of "%s"', (text, time) => {
    expect(read(text).when?.time).toBe(time);
  });
});
