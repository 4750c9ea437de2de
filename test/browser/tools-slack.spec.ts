import { expectSound, shows, useConsole } from '../support/console.js';

const app = useConsole();

it('connects Notion and Slack, stops sharing the recap, and disconnects both', async () => {
  const user = await app.sandbox.newUser();
  const page = await app.open('/integrations', { user });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  for (const name of ['Notion', 'Slack']) {
    await press(`Connect ${name}`);
    await page.getByLabel('Email').fill('ana@example.com');
    await press('Continue');
    await shows(page, name === 'Slack' ? 'ana at example.com' : 'ana@example.com');
  }

  await user.says('send my weekly recap to #goals');
  await user.says('yes');
  await press('Configure Slack');
  await shows(page, /^My week: 0 things done/);
  await expectSound(page);
  await press('Stop sharing');
  await shows(page, 'Your recap is no longer shared');
  expect(await user.says('who gets my recap')).toContain('goes only to you');

  for (const name of ['Notion', 'Slack']) {
    await press(`Disconnect ${name}`);
    await shows(page, `${name} Disconnected`);
  }
});
