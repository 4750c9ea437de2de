import { useSandbox } from '../../support/sandbox.js';

const sandbox = useSandbox();

it.each([
  ['remind me to pay Jo on feb 20 at 3pm', { date: '2027-02-20', time: '15:00' }],
  ['remind me to pay Jo on feb 30 at 3pm', {}],
  ['remind me to pay Jo tomorrow at 3 or 4', {}],
])('the sandbox gives a time only if it has read all of it: %s', async (text, expected) => {
  const moment = { now: '2027-01-12T14:10:00Z', timezone: 'UTC' };
  const { date, time } = await sandbox.control('POST', 'read', { text, ...moment });
  expect({ date, time }).toEqual(expected);
});
