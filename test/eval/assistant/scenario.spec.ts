import { faultsIn, type Scenario } from './scenario.js';
import { SCENARIOS } from './scenarios.js';

const task = { title: 'Call the bank', status: 'open', remindAt: '2027-01-11T23:00:00Z' };
const stored = { tasks: [task], profile: { mode: 'coach' }, facts: ['works nights'], notes: [] };
const scenario: Scenario = {
  name: 'bank',
  texts: [],
  tasks: [{ title: /bank/, at: 'Jan 11 15:00' }],
  profile: { mode: 'coach' },
  facts: [/night/],
};

it('passes the state that a scenario asks for', () => {
  expect(faultsIn(stored, scenario)).toEqual([]);
});

it.each([
  ['a missing task', { tasks: [] }],
  ['a task made twice', { tasks: [task, task] }],
  ['a wrong time', { tasks: [{ ...task, remindAt: '2027-01-11T11:00:00Z' }] }],
  ['a wrong status', { tasks: [{ ...task, status: 'done' }] }],
  ['an unasked repeat', { tasks: [{ ...task, repeat: { cadence: { unit: 'day', every: 1 } } }] }],
  ['a wrong setting', { profile: { mode: 'bestie' } }],
  ['a forgotten fact', { facts: [] }],
])('fails %s', (_fault, damage) => {
  expect(faultsIn({ ...stored, ...damage }, scenario)).not.toEqual([]);
});

it('has at least 60 scenarios, each of several texts and with a name of its own', () => {
  const longEnough = SCENARIOS.filter(({ texts, later = [] }) => texts.length + later.length > 1);
  expect(new Set(longEnough.map(({ name }) => name)).size).toBe(SCENARIOS.length);
  expect(SCENARIOS.length).toBeGreaterThanOrEqual(60);
});
