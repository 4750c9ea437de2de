import { reopenTask } from '../../../server/assistant/commands/tasks/reopen-task.js';
import { withoutMarks } from '../../../server/assistant/understanding/exact/examples.js';
import { calls, says } from '../model/moves.js';
import { CHAT, withModel } from '../model/with-model.js';

const world = withModel();

/** They have dropped the laundry, and then finished the essay. */
async function userWithClosedTasks() {
  const user = await world.sandbox.newUser();
  await user.says('remind me at 4pm to do the laundry');
  await user.says('remind me at 5pm to write the essay');
  await user.says('drop the laundry');
  await user.says('essay done');
  return user;
}

const statusesOf = async (user) => (await user.tasks()).map(({ status }) => status);

it.each(reopenTask.examples.map(withoutMarks))('reopens on %j, with no model', async (text) => {
  const user = await userWithClosedTasks();
  const isLaundry = text.includes('laundry');
  expect(await user.says(text)).toBe(
    isLaundry
      ? 'Back on your list: do the laundry, Mon Jan 11 at 4:00 PM.'
      : 'Back on your list: write the essay, Mon Jan 11 at 5:00 PM.',
  );
  expect(await statusesOf(user)).toEqual(isLaundry ? ['open', 'done'] : ['dropped', 'open']);
});

it('is a tool of the model, and can be undone', async () => {
  const user = await userWithClosedTasks();
  world.model.script(user, [calls('reopen_task', { words: 'laundry' }), says('No harm.')]);
  expect(await user.says(CHAT)).toContain('Back on your list: do the laundry');
  await user.says('undo');
  expect(await statusesOf(user)).toEqual(['dropped', 'done']);
});

it('changes nothing for a task that is open, or unknown', async () => {
  const user = await userWithClosedTasks();
  await user.says('reopen the essay');
  expect(await user.says('reopen the essay')).toContain('Already on your list: write the essay');
  expect(await user.says('reopen the tax form')).toContain(`I can't find "the tax form"`);
  expect(await statusesOf(user)).toEqual(['dropped', 'open']);
});
