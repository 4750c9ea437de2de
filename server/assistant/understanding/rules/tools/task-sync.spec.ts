import { outOfTheBlue } from '../../../dialogue/turn-context.js';
import { read } from '../../read.js';
import { readToolRequest } from './read-tool-request.js';

/** Monday 11 January 2027, 07:00. */
const MOMENT = {
  now: new Date('2027-01-11T15:00:00Z'),
  zone: 'America/Los_Angeles',
  country: 'US',
};

function commandsFor(text: string) {
  const context = outOfTheBlue(text, MOMENT);
  const finding = readToolRequest(read(text, context), context);
  return finding?.intent.includes('outside_task') ? finding.commands : null;
}

it.each([
  ['add milk to todoist', 'todoist', 'milk', {}],
  ['Can you put "call Jo" in my Todoist please?', 'todoist', 'call Jo', {}],
  ['add go to the gym to todoist for tmrw', 'todoist', 'go to the gym', { date: '2027-01-12' }],
  [
    'add pay rent friday 5pm 2 todist',
    'todoist',
    'pay rent',
    { date: '2027-01-15', time: '17:00' },
  ],
  ['add to todoist: stretch in 20 minutes', 'todoist', 'stretch', { time: '07:20' }],
  ['TODOIST: Buy stamps', 'todoist', 'Buy stamps', {}],
  ['new todoist task buy stamps', 'todoist', 'buy stamps', {}],
  ['add a task to todoist to book the van', 'todoist', 'book the van', {}],
  ['todoist: email Dana about the lease', 'todoist', 'email Dana about the lease', {}],
  ['make a linear issue: fix the login', 'linear', 'fix the login', {}],
  ['file a bug in linear - export is slow', 'linear', 'export is slow', {}],
  ['create an issue called dark mode in Linear', 'linear', 'dark mode', {}],
  ['open a linear ticket for the docs due thursday', 'linear', 'the docs', { date: '2027-01-14' }],
  ['add new icons to linear for the Design team', 'linear', 'new icons', { team: 'Design' }],
  ['make a linear issue in team ENG: flaky test', 'linear', 'flaky test', { team: 'ENG' }],
])('%s', (text, tool, title, more) => {
  expect(commandsFor(text)).toMatchObject([{ command: 'add_synced_task', tool, title, ...more }]);
});

it.each([
  ['whats in todoist', 'todoist'],
  ["What's due on my Todoist today?", 'todoist'],
  ['show me my linear issues', 'linear'],
  ['anything due in linear?', 'linear'],
  ['check todoist', 'todoist'],
])('%s', (text, tool) => {
  expect(commandsFor(text)).toEqual([{ command: 'list_synced_tasks', tool }]);
});

it.each(['add that to todoist', 'make a linear issue'])(
  'asks what to call it after "%s"',
  (text) => {
    expect(commandsFor(text)).toMatchObject([
      { part: { says: expect.stringContaining('what to call it') } },
    ]);
  },
);

it.each([
  'remind me to add the groceries to todoist',
  'I need to make a linear issue for the login bug',
  'check todoist tomorrow at 9',
  'add chapter 3 to my linear algebra notes',
  'add study linear algebra to my list',
  'add lecture on linear on my calendar',
  'linear algebra homework due friday',
  'progress is not linear',
  'i hate todoist',
  'connect todoist',
])('leaves alone "%s"', (text) => {
  expect(commandsFor(text)).toBeNull();
});
