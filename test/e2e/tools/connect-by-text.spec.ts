import { TOOL_NAMES } from '../../../common/contracts/integrations.js';
import { useSandbox } from '../../support/sandbox.js';

const sandbox = useSandbox();

it.each([
  ['connect my calendar', 'googlecalendar'],
  ['How do I link Gmail?', 'gmail'],
  ['can u hook up google sheets pls', 'googlesheets'],
  ...Object.entries(TOOL_NAMES).map(([tool, name]) => [`connect ${name}`, tool]),
])('answers "%s" with the link for that tool', async (text, tool) => {
  const user = await sandbox.newUser();
  expect(await user.says(text)).toContain(`${sandbox.url}/integrations?connect=${tool}`);
  expect(await user.tasks()).toEqual([]);
});

it.each([
  ['email the landlord to ask about the lease', 'gmail', 'landlord'],
  ['set aside some time to call mom', 'googlecalendar', 'call mom'],
  ['I need to set up Zoom', 'zoom', 'set up Zoom'],
])('keeps "%s" as a task, beside the link', async (text, tool, title) => {
  const user = await sandbox.newUser();
  expect(await user.says(text)).toContain(`/integrations?connect=${tool}`);
  expect(await user.tasks()).toMatchObject([{ title: expect.stringContaining(title) }]);
});

it('says so when the tool is connected already', async () => {
  const user = await sandbox.newUser({ email: 'ana@example.com', connect: ['gmail'] });
  expect(await user.says('connect gmail')).toBe('Gmail is already connected, as ana@example.com.');
});

it('leaves a reminder to connect something as a reminder', async () => {
  const user = await sandbox.newUser();
  await user.says('remind me at 3 to connect my calendar');
  expect(await user.tasks()).toMatchObject([{ title: 'connect my calendar' }]);
});
