import { countSegments } from '../../../server/language/segments.js';
import { times } from '../../support/rows.js';
import { useSandbox } from '../../support/sandbox.js';
import { userOf } from './task-sync-support.js';

const sandbox = useSandbox({ TOOL_SYNC_MINUTES: '1440' });
afterEach(() => sandbox.rows.removeUsers());

const many = (count: number, due: string) =>
  Array.from({ length: count }, (_, index) => ({ title: `Ticket ${index}`, due }));
const OWN = ['renew passport', 'wash car', 'fix bike'];

it('floods no one with 2,000 tasks, and leaves room for their own', async () => {
  const users = [
    await userOf(sandbox, 'linear', many(2000, '2026-12-01'), { mode: 'coach' }),
    await userOf(sandbox, 'todoist', many(2000, '2027-01-11T10:00:00'), { mode: 'bestie' }),
  ];
  for (const user of users) {
    expect(await user.tasks()).toHaveLength(2000);
    for (const title of OWN) await user.says(`I need to ${title}`);
    await user.newTexts();
  }
  await users[0].waitsUntil('23:00');

  const days = await Promise.all(users.map((user) => user.newTexts()));
  expect(days.map((texts) => texts.map(({ kind }) => kind))).toEqual([
    ['checkin', 'checkin', 'checkin'],
    ['checkin', 'followup', 'checkin', 'checkin'],
  ]);
  for (const texts of days) {
    for (const { body } of texts) expect(countSegments(body)).toBeLessThanOrEqual(2);
    const all = texts.map(({ body }) => body).join('\n');
    for (const words of [...OWN, 'Ticket']) expect(all).toContain(words);
  }
  const [{ most }] = await sandbox.sql(
    "SELECT max(jsonb_array_length(prompt -> 'taskIds')) AS most FROM messages",
  );
  expect(most).toBeLessThanOrEqual(3);
});

it('stops importing short of the limit on open tasks, and says so once', async () => {
  const user = await userOf(sandbox, 'todoist');
  await sandbox.rows.addTasks(
    user,
    times(3999, (n) => ({ title: `Own ${n}` })),
  );
  await user.waitsUntil('08:05', { jump: true });
  await user.there(...many(2, '2026-12-01'), { title: 'Newest', due: '2027-01-11' });
  await user.there();
  expect((await user.here()).slice(3999)).toEqual(['Newest | open | 2027-01-11 | todoist']);
  expect(await user.notices()).toEqual([
    expect.stringMatching(/4000 open tasks, so 2 from Todoist/),
  ]);
});

it('follows up until it is closed there, and brings a repeat back on its day', async () => {
  const user = await userOf(sandbox, 'todoist', [], { mode: 'coach' });
  await user.waitsUntil('2027-01-13T07:00', { jump: true });
  await user.there(
    { id: 'invoice', title: 'Send the invoice', due: '2027-01-13T10:00:00' },
    { title: 'Water the plants', due: '2027-01-13', everyDays: 1 },
  );
  await user.says('done with the plants');
  await user.waitsUntil('11:00');
  expect((await user.newTexts()).at(-1)).toMatchObject({
    kind: 'followup',
    body: expect.stringContaining('Send the invoice'),
  });
  await user.there({ id: 'invoice', state: 'done' });
  await user.waitsUntil('07:00');
  expect(await user.texts('followup')).toHaveLength(1);
  await user.there();
  expect((await user.here()).slice(1)).toEqual([
    'Water the plants | done | 2027-01-13 | todoist',
    'Water the plants | open | 2027-01-14 | todoist',
  ]);
});
