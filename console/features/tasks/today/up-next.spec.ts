import { january, task } from '../task-example.js';
import { upNext } from './up-next.js';

const row = (title: string, hour: number | null, doneOn = null) => ({
  task: task({ title }),
  at: hour && january(11, hour),
  doneOn,
  isOverdue: false,
});
const TASKS = [row('done', 8, '2027-01-11'), row('pills', 9), row('bank', 15), row('stamps', null)];
const EVENTS = [
  { title: 'holiday', start: january(11, 0), end: january(12, 0), isAllDay: true },
  { title: 'workshop', start: january(11, 11), end: january(11, 14), isAllDay: false },
];

it.each([
  ['passes over what is done or lasts all day', 7, 'pills'],
  ['keeps a task at its own time', 9, 'pills'],
  ['moves on an hour later', 10, 'workshop'],
  ['keeps an event until it ends', 13, 'workshop'],
  ['goes on from an event that has ended', 14, 'bank'],
  ['comes back to what is left', 18, 'pills'],
])('%s', (_name, hour, title) => {
  const next = upNext(TASKS, EVENTS, january(11, hour));
  expect('task' in next ? next.task.title : next.title).toBe(title);
});
