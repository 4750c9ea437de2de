import type { TestSandbox } from '../../support/sandbox.js';
import type { TestUser } from '../../support/sandbox-client.js';
import { calendarUser, hours } from '../tools/calendar-user.js';

/** Makes a change that must work, and returns its task. */
export async function changed(user: TestUser, method: string, path: string, body?: object) {
  const answer = await user.api(method, `/api/${path}`, body);
  expect(answer).toMatchObject({ status: 200 });
  return answer.body.items[0];
}

/** A user with one of everything, on Monday 11 January. */
export async function userWithBusyDay(sandbox: TestSandbox, fields = {}) {
  const events = [
    { summary: 'Supervisor meeting', ...hours('2027-01-11T11:00', '11:45') },
    { summary: 'Seminar', ...hours('2027-01-12T11:00', '12:00') },
  ];
  const user = await calendarUser(sandbox, events, fields);
  const add = (path: string, body: object) => changed(user, 'POST', path, body);
  const goal = await add('goals', { title: 'Finish my thesis', dueOn: '2027-03-01' });
  const ids = {
    goal,
    step: await add(`goals/${goal.id}/steps`, { title: 'Outline chapter 3', dueOn: '2027-01-14' }),
    gym: await add('habits', { title: 'Gym', weeklyTarget: 3 }),
    dose: await add('tasks', { text: 'take my meds every day at 8am' }),
    bank: await add('tasks', { text: 'remind me to call the bank today at 3pm' }),
    contract: await add('waiting', { what: 'the contract', who: 'Dana' }),
  };
  await user.api('POST', '/api/list-items', { list: 'Groceries', text: 'milk' });
  return Object.assign(user, ids);
}
