import { expectSound, shows, useConsole } from '../support/console.js';
import { DANA, emailsOf, LATE } from '../e2e/tools/mail-support.js';

const app = useConsole();
const MARKUP = '<img/src=x> and <b>more</b>';

const button = (page, name) => page.getByRole('button', { name, exact: true });

it('shows a long draft from its texted link, follows an edit, and sends it once', async () => {
  const user = await app.sandbox.newUser({ connect: ['gmail'] });
  const reply = await user.says(`email ${DANA}: ${'All is well here. '.repeat(70)}${MARKUP}`);
  const page = await app.open(new URL(/http\S+/.exec(reply)[0]).pathname, { user });
  await shows(page, MARKUP);
  await expectSound(page);

  await user.says('subject: News');
  await shows(page, 'This has changed since you opened it');
  expect(await button(page, 'Send').count()).toBe(0);
  await button(page, "I've read it").click();
  await button(page, 'Send').dblclick();
  await shows(page, 'It went exactly as you see it here');
  expect(await emailsOf(app.sandbox, user)).toEqual([
    { to: [DANA], subject: 'News', body: expect.stringContaining(MARKUP) },
  ]);

  await page.goto(`/sandbox?number=${encodeURIComponent(user.phone)}`);
  await shows(page, 'Sent mail');
  await shows(page, `To ${DANA}`);
});

it('lists drafts and addresses, discards one and forgets the other', async () => {
  const user = await app.sandbox.newUser({ connect: ['gmail'] });
  const page = await app.open('/drafts', { user });
  await shows(page, 'No drafts yet');
  await user.says(`Dana's email is ${DANA}`);
  await user.says(LATE);
  await button(page, 'Forget Dana').waitFor();
  await shows(page, 'Running late');
  await expectSound(page);

  await button(page, 'Forget Dana').click();
  await shows(page, 'None yet');
  await page.getByRole('link', { name: /Running late/ }).click();
  await button(page, 'Discard').click();
  await shows(page, 'Nothing was sent.');
  expect(await user.says('SEND')).toContain('discarded');
  expect(await emailsOf(app.sandbox, user)).toEqual([]);
});
