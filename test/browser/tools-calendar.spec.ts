import { expectSound, shows, useConsole } from '../support/console.js';
import { calendarUser, hours } from '../e2e/tools/calendar-user.js';

const app = useConsole();

it('picks a calendar and turns on the text before meetings, and the phone shows the event', async () => {
  const user = await calendarUser(app.sandbox);
  await user.hasEvents(
    [{ summary: 'School play', ...hours('2027-01-11T17:00', '18:00') }],
    'Family',
  );

  const page = await app.open('/integrations', { user });
  await page.getByRole('button', { name: 'Configure Google Calendar' }).click();
  await page.getByLabel('Family').check();
  await expectSound(page);
  await page.getByRole('button', { name: 'Save' }).click();
  await shows(page, 'Calendars saved');
  expect(await user.says("what's on today?")).toContain('5:00-6:00 PM School play');

  await page.goto('/automations');
  const template = page.getByRole('listitem').filter({ hasText: 'Smart Calendar Reminders' });
  await template.getByRole('button', { name: 'Use template' }).click();
  await page.getByRole('button', { name: 'Save' }).click();
  await shows(page, /^10 minutes before each meeting/);

  await page.goto(`/sandbox/?number=${encodeURIComponent(user.phone)}`);
  await shows(page, 'Mon Jan 11, 5:00 PM to 6:00 PM');
});
