import { times } from '../../support/rows.js';
import { useSandbox } from '../../support/sandbox.js';
import { changed, userWithBusyDay } from './busy-day.js';

const sandbox = useSandbox();
let user;

const read = async (path) => (await user.api('GET', `/api/${path}`)).body;
const change = (method, path, body?) => changed(user, method, path, body);
const rows = (all) => all.map(({ task, at, doneOn }) => [task.title, user.local(at), doneOn]);
const mark = ({ id }, day, done = true) =>
  user.api('PUT', `/api/tasks/${id}/record`, { day, done });
const refusal = async (method, path, body) => {
  const { status, body: answer } = await user.api(method, `/api/${path}`, body);
  return [status, Object.values(answer.error.fields ?? {})[0] ?? answer.error.message];
};

// The tests share one user and one clock, and follow that user's week.
beforeAll(async () => {
  user = await userWithBusyDay(sandbox);
});

it('gathers the day, with each thing in one place', async () => {
  await change('POST', 'tasks', { text: 'buy stamps' });
  const today = await read('today');
  expect(today).toMatchObject({
    recordDay: '2027-01-11',
    goals: [{ title: 'Finish my thesis', daysLeft: 49, steps: [{ dueOn: '2027-01-14' }] }],
    habits: [{ title: 'Gym', weeklyTarget: 3, doneThisWeek: 0 }],
    waiting: [{ title: 'the contract from Dana', waitingOn: 'Dana', ridesInCheckIn: true }],
    events: [{ title: 'Supervisor meeting', start: '2027-01-11T19:00:00.000Z' }],
    otherTasks: 1,
    focus: null,
  });
  expect(user.local(today.waiting[0].remindAt, 'ccc')).toBe('Thu');
  expect(rows(today.doses)).toEqual([['take my meds', 'Mon 08:00', null]]);
  expect(rows(today.tasks)).toEqual([
    ['call the bank', 'Mon 15:00', null],
    ['buy stamps', null, null],
  ]);
});

it.each([
  ['POST', 'goals', { title: ' ', dueOn: null }, 400, 'Give the goal a name'],
  ['POST', 'goals', { title: 'x', dueOn: '2027-01-10' }, 400, '2027-01-10 has passed'],
  ['POST', 'goals', { title: 'x', dueOn: '9027-01-10' }, 400, 'Check the year'],
  ['POST', 'goals', { title: 'the gym', dueOn: null }, 409, 'You already have "Gym"'],
  ['POST', 'habits', { title: 'x', weeklyTarget: 8 }, 400, '1 to 7 days'],
  ['POST', 'goals/:gym/steps', { title: 'x', dueOn: null }, 404, 'not a goal'],
  ['PUT', 'tasks/:gym/record', { day: '2027-01-12', done: true }, 400, 'still to come'],
  ['PUT', 'tasks/:gym/record', { day: '2026-01-10', done: true }, 400, '365 days'],
  ['PUT', 'tasks/:bank/record', { day: '2027-01-11', done: false }, 409, 'Reopen it instead'],
  ['PUT', 'tasks/:bank/focus', { minutes: 721 }, 400, '1 to 720 minutes'],
  ['POST', 'waiting', { what: 'x', askOn: '2027-01-10' }, 400, 'Pick a later time'],
])('refuses %s %s %j', async (method, path, body, status, words) => {
  const filled = path.replace(/:(\w+)/, (_, name) => user[name].id);
  expect(await refusal(method, filled, body)).toEqual([status, expect.stringContaining(words)]);
});

it('logs when a dose was taken, and owes it again once that is taken back', async () => {
  await user.waitsUntil('08:12');
  await change('POST', `tasks/${user.dose.id}/complete`);
  expect(rows((await read('today')).doses)).toEqual([['take my meds', 'Mon 08:12', '2027-01-11']]);
  await mark(user.dose, '2027-01-10');
  expect((await read('goals')).doses[0].log).toEqual([
    { day: '2027-01-11', outcome: 'done', at: '2027-01-11T16:12:00.000Z' },
    { day: '2027-01-10', outcome: 'done', at: null },
  ]);

  await mark(user.dose, '2027-01-11', false);
  expect(rows((await read('today')).doses)).toEqual([['take my meds', 'Mon 08:00', null]]);
});

it('counts ticked days toward targets and streaks, once each, and undoes them', async () => {
  const walk = await change('POST', 'tasks', { text: 'walk every day at 6pm' });
  await change('PUT', `habits/${user.gym.id}`, { title: 'Gym', weeklyTarget: 2 });
  for (const day of ['2026-12-29', '2027-01-03', '2027-01-09', '2027-01-10'])
    await mark(user.gym, day);
  for (const day of ['2027-01-09', '2027-01-10']) await mark(walk, day);
  const { changeId, note } = (await mark(user.gym, '2027-01-11')).body;
  expect(note).toBe('1 of 2 this week.');
  expect((await mark(user.gym, '2027-01-11')).body.changeId).toBeNull();
  expect((await read('goals')).habits).toMatchObject([
    { title: 'Gym', doneThisWeek: 1, streak: 2 },
    { title: 'walk', doneDays: ['2027-01-09', '2027-01-10'], streak: 2 },
  ]);

  await user.api('POST', `/api/task-changes/${changeId}/undo`);
  await mark(user.gym, '2027-01-03', false);
  expect((await read('goals')).habits[0]).toMatchObject({ doneThisWeek: 0, streak: 1 });

  const moved = await change('POST', `tasks/${walk.id}/move`, { to: 'tomorrow' });
  expect([user.local(moved.remindAt), moved.repeat]).toEqual(['Tue 18:00', walk.repeat]);
});

it("keeps a goal's steps and progress, and moves its date", async () => {
  const { id } = user.goal;
  await change('POST', `goals/${id}/steps`, { title: 'Draft it', dueOn: null });
  await change('POST', `tasks/${user.step.id}/complete`);
  await change('POST', `goals/${id}/progress`, { note: 'wrote 300 words' });
  await change('PUT', `goals/${id}`, { title: 'Thesis', dueOn: '2027-01-21' });
  expect((await read('goals')).goals).toMatchObject([
    {
      title: 'Thesis',
      daysLeft: 10,
      steps: [{ title: 'Draft it' }],
      stepsDone: 1,
      log: [
        { day: '2027-01-11', text: 'wrote 300 words', isStep: false },
        { day: '2027-01-11', text: 'Outline chapter 3', isStep: true },
      ],
    },
  ]);
});

it('counts a one-off task for an earlier day, once, unless it was dropped', async () => {
  const doneOn = async () =>
    (await read('progress')).days.filter(({ date, done }) => date.startsWith('2026-12-2') && done);
  const before = await doneOn();
  const parcel = await change('POST', 'tasks', { text: 'post the parcel' });
  expect((await mark(parcel, '2026-12-21')).body.items).toMatchObject([{ status: 'done' }]);
  await mark(parcel, '2026-12-22');
  expect(await doneOn()).toEqual([{ date: '2026-12-22', done: 1, missed: 0 }, ...before]);
  expect(rows((await read('today')).tasks).flat()).not.toContain('post the parcel');

  await change('POST', `tasks/${parcel.id}/reopen`);
  expect(await doneOn()).toEqual(before);
  await change('POST', `tasks/${parcel.id}/drop`);
  expect((await mark(parcel, '2026-12-22')).body.error.code).toBe('task_closed');
});

it('runs one focus block at a time, and checks back after its length', async () => {
  const report = await change('POST', 'tasks', { text: 'write the report' });
  await change('PUT', `tasks/${user.bank.id}/focus`, { minutes: 5 });
  await change('PUT', `tasks/${report.id}/focus`, { minutes: 40 });
  const running = (await user.tasks()).filter(({ focusUntil }) => focusUntil);
  expect(running.map((task) => [task.id, user.local(task.focusUntil)])).toEqual([
    [report.id, 'Mon 08:52'],
  ]);
  await user.waitsUntil('08:52');
  const last = (await user.texts()).at(-1);
  expect([user.local(last.at), last.body]).toEqual([
    'Mon 08:52',
    expect.stringContaining('write the report'),
  ]);

  await change('PUT', `tasks/${report.id}/focus`, { minutes: 40 });
  expect((await read('today')).focus.id).toBe(report.id);
  await change('DELETE', `tasks/${report.id}/focus`);
  expect((await read('today')).focus).toBeNull();
});

it.each([
  ['remind me to vacuum today at 4pm', 'tomorrow', 'Tue 16:00', null],
  ['remind me to dust today at 4pm', 'in_an_hour', 'Mon 09:52', null],
  ['dentist appointment today at 4pm', 'tomorrow', 'Tue 15:00', 'Tue 16:00'],
  ['essay due today at 5pm', 'tomorrow', expect.stringMatching(/^Tue 08/), 'Tue 17:00'],
])('moves "%s" to %s', async (text, to, reminder, due) => {
  const { id } = await change('POST', 'tasks', { text });
  const moved = await change('POST', `tasks/${id}/move`, { to });
  expect([user.local(moved.remindAt), user.local(moved.dueAt)]).toEqual([reminder, due]);
  const isListed = (await read('today')).tasks.some(({ task }) => task.id === id);
  expect(isListed).toBe(to === 'in_an_hour');
});

describe('taking back a tick', () => {
  const daily = { unit: 'day', every: 1 };
  const setTime = (task, time, fullRepeat) =>
    change('PATCH', `tasks/${task.id}`, {
      time: { date: '2027-01-11', time, meaning: 'reminder', repeat: null, fullRepeat },
    });
  const repeating = async (text, time, rule) =>
    setTime(await change('POST', 'tasks', { text }), time, { ...daily, ...rule });
  const rowsOf = async ({ id }) =>
    rows((await read('today')).tasks.filter(({ task }) => task.id === id)).map((row) =>
      row.slice(1),
    );

  it("takes the one that was pressed, of a day's several", async () => {
    const water = await repeating('drink water', '09:00', { everyMinutes: 60, lastTime: '17:00' });
    for (const time of ['09:05', '10:05']) {
      await user.waitsUntil(time);
      await change('POST', `tasks/${water.id}/complete`);
    }
    const { at, doneOn } = (await read('today')).tasks.find(({ task }) => task.id === water.id);
    await change('PUT', `tasks/${water.id}/record`, { day: doneOn, done: false, at });
    expect(await rowsOf(water)).toEqual([
      ['Mon 10:05', '2027-01-11'],
      ['Mon 11:00', null],
    ]);
    await change('POST', `tasks/${water.id}/move`, { to: 'tomorrow' });
    expect(await rowsOf(water)).toEqual([['Mon 10:05', '2027-01-11']]);
  });

  it("reopens a repeat's last occurrence", async () => {
    const last = await repeating('feed the fish', '17:00', { until: '2027-01-11' });
    expect((await change('POST', `tasks/${last.id}/complete`)).status).toBe('done');
    await mark(last, '2027-01-11', false);
    expect(await rowsOf(last)).toEqual([['Mon 17:00', null]]);
  });

  it('keeps an edit that came after the tick', async () => {
    const stretch = await repeating('stretch', '17:00', {});
    await change('POST', `tasks/${stretch.id}/complete`);
    await setTime(stretch, '19:00', daily);
    await mark(stretch, '2027-01-11', false);
    expect(await rowsOf(stretch)).toEqual([['Mon 19:00', null]]);
  });
});

it('keeps a backlog from burying the day', async () => {
  const { otherTasks } = await read('today');
  await sandbox.rows.addTasks(
    user,
    times(8, (n) => ({ title: `late ${n}`, due_on: '2027-01-04' })),
  );
  const today = await read('today');
  expect(today.tasks.filter(({ isOverdue }) => isOverdue)).toHaveLength(5);
  expect(today.otherTasks).toBe(otherTasks + 3);
});

it('adds to a list once, ticks off, and states the limit', async () => {
  const add = async (text) =>
    (await user.api('POST', '/api/list-items', { list: 'my shopping list', text })).body;
  expect(await add('Milk')).toEqual({ list: 'groceries', wasAdded: false });
  expect(await add('eggs')).toEqual({ list: 'groceries', wasAdded: true });
  const [{ items }] = (await read('lists')).items;
  await user.api('DELETE', `/api/list-items/${items[0].id}`);
  expect(await read('lists')).toEqual({
    items: [{ name: 'groceries', items: [{ id: items[1].id, text: 'eggs' }] }],
  });

  await sandbox.sql(
    "INSERT INTO list_items (id, profile_id, list, text, created_at) SELECT gen_random_uuid(), $1, 'stock', n, now() FROM generate_series(1, 999) n",
    [user.id],
  );
  expect((await add('jam')).error.message).toContain('up to 1000 items');
});

it('shows all of it to an operator', async () => {
  await user.api('PATCH', '/api/profile', { textLevel: 'fewer' });
  const operator = await sandbox.newUser({ admin: true });
  expect((await operator.api('GET', `/api/admin/profiles/${user.id}`)).body).toMatchObject({
    textLevel: 'fewer',
    goals: [{ title: 'Thesis', stepsDone: 1 }],
    habits: [{ title: 'Gym' }, { title: 'walk' }, ...times(3, () => ({ kind: 'task' }))],
    doses: [{ title: 'take my meds', doneDays: ['2027-01-10'] }],
    lists: [{ name: 'groceries', items: [{ text: 'eggs' }] }, { name: 'stock' }],
  });
});
