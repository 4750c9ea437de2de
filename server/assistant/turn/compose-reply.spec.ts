import { outcomes } from '../../../test/support/outcomes.js';
import { at, speaker, task } from '../../../test/support/wording.js';
import { askTitle } from '../commands/questions/ask-title.js';
import { composeReply } from './compose-reply.js';

const { added, of } = outcomes;
const untimed = added(task('tax form'));
const compose = (made, text: string) =>
  composeReply(made, { text, taskIds: [], awaitsChange: false }, speaker());

it("puts a model's words between our confirmation and our question", () => {
  const { body, prompt } = compose([untimed], 'The first box is only your name.');
  expect(body).toMatch(/^.*tax form\.\nThe first box is only your name\.\n[^\n]*remind[^\n]*\?$/);
  expect(prompt).toMatchObject({ ask: 'time', taskIds: ['tax form'] });
});

it.each(['Is tonight realistic?', 'Tell me when suits you.'])(
  'lets %j take the place of our stock question',
  (question) => {
    const { body, prompt } = compose([untimed], question);
    expect(body.split('\n')).toEqual([expect.stringMatching(/tax form\.$/), question]);
    expect(prompt).toMatchObject({ ask: null, isOpenEnded: true, taskIds: ['tax form'] });
  },
);

it('keeps our question alone when something waits on its answer', () => {
  const asking = of(askTitle, { timing: null, keepOn: false });
  const { body, prompt } = compose([asking], 'Happens to us all. Was it the bank?');
  expect(body).toMatch(/^Happens to us all\.\n[^?]*\?$/);
  expect(body).not.toContain('bank');
  expect(prompt?.ask).toBe('title');
});

it('adds words to a confirmation that asks nothing', () => {
  const { body } = compose([added(task('bank', { remindAt: at('15:00') }))], 'Have your card out.');
  expect(body).toMatch(/3:00 PM\.\nHave your card out\.$/);
});
