import { speaker } from '../../../test/support/wording.js';
import { outOfTheBlue } from '../dialogue/turn-context.js';
import { guard } from './guard.js';
import { interpret } from './interpret.js';

it.each([
  ['STOP', 'opt_out', ['stop_texts']],
  ["please don't text me anymore", 'opt_out', ['stop_texts']],
  ['I want to kill myself', 'crisis', ['hold_for_crisis']],
  ['stop texting me, I want to die', 'crisis', ['hold_for_crisis', 'stop_texts']],
  ['Liked “Done with the essay?”', 'reaction', []],
])('reads %j before any other reader', (text, intent, commands) => {
  expect(interpret(outOfTheBlue(text, speaker()))).toEqual({
    intent,
    commands: commands.map((command) => ({ command })),
  });
});

it('leaves a change to one reminder to the others', () => {
  expect(guard('stop the gym reminders')).toBeNull();
});
