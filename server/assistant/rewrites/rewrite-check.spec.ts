import { acceptRewrite, type Template } from './rewrite-check.js';

const followUp: Template = {
  body: 'Checking in: call the bank. Did that get done? Also: dentist (3:00 PM).',
  ask: 'done',
  titles: ['call the bank'],
  recent: ['Did you call the bank? Dentist is at 3pm.'],
};
const plan: Template = {
  body: 'On your list:\n1. pay rent\n2. buy stamps\nWhich one comes first?',
  ask: 'pick',
  titles: ['pay rent', 'buy stamps'],
  recent: [],
};
const goal: Template = {
  body: "Goal: my thesis, 7 days left. What's the first step?",
  ask: 'step',
  titles: ['my thesis'],
  recent: [],
};

describe('a reworded text', () => {
  it.each<[string, Template]>([
    ['Hold music survived, I hope. Did you call the bank? Dentist at 3pm, too.', followUp],
    ['Call the bank is still open, with the dentist at 3:00 PM. Done yet?', followUp],
    ["Two small ones:\n1. Pay rent\n2. Buy stamps\nWhat's first?", plan],
    ['7 days left on my thesis. What small step comes first?', goal],
  ])('goes as written: %j', (text, draft) => {
    expect(acceptRewrite(text, draft)).toBe(text);
  });

  it.each<[string, string, Template]>([
    ['drops a task', 'Did you get it done? Dentist at 3pm.', followUp],
    ['drops a time', 'Did you call the bank?', followUp],
    ['invents a time', 'Did you call the bank? It shuts at 5. Dentist at 3pm.', followUp],
    ['invents a day', 'Did you call the bank? Dentist Friday at 3pm.', followUp],
    ['changes what yes means', 'Will you call the bank before 3pm?', followUp],
    ['makes yes ambiguous', 'Did you call the bank or leave it? Dentist at 3pm.', followUp],
    ['asks twice', 'How are you? Did you call the bank? Dentist at 3pm.', followUp],
    ['promises', "Did you call the bank? I'll ask again at 3pm.", followUp],
    ['repeats a recent text', 'Did you call the bank? Dentist is at 3pm.', followUp],
    ['reorders the list', '1. buy stamps\n2. pay rent\nWhich first?', plan],
    ['drops the numbers', 'Pay rent and buy stamps. Which first?', plan],
    ['drops the countdown', 'Back to my thesis. What small step comes first?', goal],
    ['asks if the goal is done', '7 days left on my thesis. Is it done?', goal],
    ['costs a segment more', `1. pay rent\n2. buy stamps\n${'Go on. '.repeat(20)}Which?`, plan],
    ['runs long', `1. pay rent\n2. buy stamps\n${'Go on. '.repeat(40)}Which first?`, plan],
  ])('is refused if it %s', (_fault, text, draft) => {
    expect(acceptRewrite(text, draft)).toBeNull();
  });
});
