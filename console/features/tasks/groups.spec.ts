import { groupTasks } from './groups.js';
import { CLOCK, DAILY_AT_NINE, january, task } from './task-example.js';

it.each([
  ['due yesterday', { dueOn: '2027-01-10' }, 'Overdue'],
  ['due an hour ago', { dueOn: '2027-01-11', dueAt: january(11, 19) }, 'Overdue'],
  ['unanswered since yesterday', { remindedAt: january(10, 23) }, 'Overdue'],
  ['unanswered since this morning', { remindedAt: january(11, 0) }, 'Today'],
  ['due some time today', { dueOn: '2027-01-11' }, 'Today'],
  ['to be reminded late tonight', { remindAt: january(11, 23) }, 'Today'],
  ['warned of, and due tomorrow', { dueOn: '2027-01-12', remindedAt: january(10, 9) }, 'Today'],
  ['a repeat from last night', { repeat: DAILY_AT_NINE, remindedAt: january(10, 23) }, 'Today'],
  ['to be reminded at midnight', { remindAt: january(12, 0) }, 'Later'],
  ['a paused repeat', { repeat: DAILY_AT_NINE, paused: true }, 'Later'],
  ['a goal past its date', { kind: 'goal', dueOn: '2027-01-10' }, 'Goals'],
  ['a step due today', { goalId: 'goal', dueOn: '2027-01-11' }, 'Today'],
  ['a habit', { kind: 'habit', weeklyTarget: 3 }, 'Habits'],
  ['up to someone else', { kind: 'waiting', remindedAt: january(10, 9) }, 'Waiting for'],
  ['without a time', {}, 'No date'],
])('a task that is %s', (_name, fields, group) => {
  expect(groupTasks([task(fields)], CLOCK).map(({ name }) => name)).toEqual([group]);
});

it('puts the most pressing first, and keeps the order of the undated', () => {
  const tasks = [
    task({ title: 'newer' }),
    task({ title: 'older' }),
    task({ title: 'Thursday morning', remindAt: january(14, 9) }),
    task({ title: 'by Wednesday', dueOn: '2027-01-13' }),
    task({ title: 'Wednesday night', remindAt: january(13, 22) }),
    task({ title: 'late', dueOn: '2027-01-04' }),
  ];
  expect(
    groupTasks(tasks, CLOCK).flatMap((group) => group.tasks.map(({ title }) => title)),
  ).toEqual(['late', 'Wednesday night', 'by Wednesday', 'Thursday morning', 'newer', 'older']);
});
