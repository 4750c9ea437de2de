import { expectSound, shows, useConsole } from '../support/console.js';
import { emailOf } from '../e2e/tools/connect-support.js';
import { LATE } from '../e2e/tools/mail-support.js';

const app = useConsole();

it('connects Outlook and Zoom, picks the account that sends, and disconnects them', async () => {
  const user = await app.sandbox.newUser({ connect: ['gmail', 'googlecalendar'] });
  const page = await app.open('/integrations', { user });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  for (const name of ['Outlook', 'Zoom']) {
    await press(`Connect ${name}`);
    await page.locator('[name=email]').fill(emailOf(user));
    await page.locator('[name=email]').press('Enter');
    await page.getByRole('button', { name: `Disconnect ${name}` }).waitFor();
  }

  await press('Configure Outlook');
  await page.getByRole('radiogroup', { name: 'Send email from' }).getByLabel('Outlook').click();
  await shows(page, 'Default saved');
  await expectSound(page);
  expect(await user.says(LATE)).toContain('(Outlook)');
  await page.keyboard.press('Escape');

  for (const name of ['Outlook', 'Zoom']) {
    await press(`Disconnect ${name}`);
    await shows(page, `${name} Disconnected`);
  }
  await press('Configure Gmail');
  await shows(page, /Gmail is your only mail account/);
});
