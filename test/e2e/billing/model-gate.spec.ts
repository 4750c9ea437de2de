import * as move from '../model/moves.js';
import { CHAT, withModel } from '../model/with-model.js';

const world = withModel();

it('asks the model during a trial, and only the rules after it', async () => {
  const { sandbox, model } = world;
  const user = await sandbox.newUser({ plan: 'trial' });
  model.script(user, [move.says('That sounds foggy.'), move.says('Still foggy.')]);
  expect(await user.says(CHAT)).toContain('That sounds foggy.');

  await sandbox.wait({ days: 7 }, { jump: true });
  const asked = model.requestsFor(user).length;
  expect(await user.says(CHAT)).toMatch(/Without a plan.*\/pay\?c=\w+$/);
  expect(await user.says('remind me to stretch at 5pm')).toContain(
    'stretch, Mon Jan 18 at 5:00 PM',
  );
  await user.waitsUntil('19:00');
  expect(await user.texts('reminder')).toHaveLength(1);
  expect(model.requestsFor(user)).toHaveLength(asked);
});

it('shows the pay code to neither the model nor an operator', async () => {
  const { sandbox, model } = world;
  const user = await sandbox.newUser({ plan: 'trial' });
  await sandbox.wait({ days: 7 }, { jump: true });
  const [, code] = /pay\?c=(\w+)/.exec(await user.says(CHAT));
  await sandbox.rows.changeFor(user, 'profiles', { access_until: null });
  await user.says(CHAT);

  const operator = await sandbox.newUser({ admin: true });
  const chat = await operator.api('GET', `/api/admin/profiles/${user.id}/messages`);
  for (const shown of [model.requestsFor(user), chat.body]) {
    expect(JSON.stringify(shown)).toContain('/pay?c=REMOVED');
    expect(JSON.stringify(shown)).not.toContain(code);
  }
});
