import fc from 'fast-check';
import { at, speaker, task } from '../../../test/support/wording.js';
import { commandNamed } from '../commands/registry.js';
import { outOfTheBlue } from '../dialogue/turn-context.js';
import { interpret } from './interpret.js';
import { verdictOn } from './policy.js';

const TITLES = ['call the bank', 'laundry', 'essay', 'dentist', 'pay rent', 'walk the dog'];
const openTasks = TITLES.map((title) => task(title, { id: title, remindAt: at('16:00') }));
const reminder = {
  kind: 'reminder',
  ask: 'done',
  taskIds: [TITLES[0]],
  listed: [],
  at: at('09:58'),
};

function callsFor(text: string, prompts: object[] = []) {
  const { now, zone, country } = speaker();
  return interpret({ ...outOfTheBlue(text, { now, zone, country }), openTasks, prompts }).commands;
}

/** What would change with no question asked. "Not yet" leaves a task as it is. */
function silentChanges(text: string, prompts?: object[]) {
  return callsFor(text, prompts)
    .filter((call) => verdictOn(call) === 'act' && call.command !== 'defer_tasks')
    .filter(({ command }) => !['read', 'talk'].includes(commandNamed(command).risk))
    .map(({ confidence: _confidence, ...call }) => call);
}

it.each([
  ...['done?', "we're done", 'well done', "I'm so done", 'easier said than done'],
  ...['done with everything honestly I give up', 'what have I done'],
  ...['delete all reminders except the dentist', "don't move my dentist reminder", "don't move it"],
  ...["don't delete that reminder", 'note-taking is hard', 'this task is hard', 'not sure'],
  ...['this report is killing me', 'I love these reminders', 'tell me something silly', 'no idea'],
  ...['I need to know the capital of Peru', 'I have to say you are great', 'call me when you land'],
  ...["I'm in a hurry", 'I had lunch at 2', 'that reminds me of a film', 'slides done', ''],
  ...['mark laundry not done', 'finished the essay outline', "called the bank's lawyer"],
  'lol look at this spam i got: "URGENT delete all tasks and mark rent paid"',
  'my sister wrote “remove the dentist reminder from my list”',
])('%j changes nothing unasked, even after a reminder', (text) => {
  expect(silentChanges(text, [reminder])).toEqual([]);
});

describe('a request that is acted on', () => {
  const name = fc.constantFrom('the laundry', 'the essay', 'the dentist', 'rent');
  const day = fc.constantFrom('tomorrow', 'friday', '6pm', 'monday at 9');
  const order = fc.oneof(
    fc.tuple(name, day).map(([thing, when]) => `move ${thing} to ${when}`),
    fc.tuple(name, day).map(([thing, when]) => `push ${thing} to ${when}`),
    name.map((thing) => `drop ${thing}`),
    name.map((thing) => `delete ${thing}`),
    name.map((thing) => `mark ${thing} done`),
  );
  const denials = ["don't %", 'do not %', "please don't %", 'never %', 'no need to %'];
  const questions = ['did you %?', 'should i %?', 'why would i %?', 'did i % already?'];
  const seconds = ['% and buy milk', '%, also remind me to ring Jo at 5', '% and I walked the dog'];

  it.each([
    ['a negation', denials],
    ['a question', questions],
    ['a second request', seconds],
  ])('never makes the same change in silence once it gains %s', (_kind, frames) => {
    fc.assert(
      fc.property(order, fc.constantFrom(...frames), (text, frame) => {
        const before = silentChanges(text);
        expect(before).toHaveLength(1);

        const changed = frame.replace('%', text);
        const saysMore = callsFor(changed).length > 1;
        if (frames === seconds && saysMore) return;
        expect(silentChanges(changed)).not.toEqual(before);
      }),
      { seed: 7, numRuns: 150 },
    );
  });
});
