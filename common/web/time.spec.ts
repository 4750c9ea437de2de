import { formatDay, formatDayAndTime, formatLocalTime, formatTime } from './time.js';

// Monday evening in Los Angeles, and already Tuesday in UTC.
const clock = { now: '2027-01-12T04:00:00Z', timezone: 'America/Los_Angeles' };

it.each([
  ['2027-01-11', 'Today'],
  ['2027-01-12T07:59:00Z', 'Today'],
  ['2027-01-12T08:00:00Z', 'Tomorrow'],
  ['2027-01-10', 'Yesterday'],
  ['2027-01-15', 'Fri, Jan 15'],
  ['2026-12-31', 'Thu, Dec 31, 2026'],
])('%s is %s', (iso, day) => {
  expect(formatDay(iso, clock)).toBe(day);
});

it("tells the time by the user's clock", () => {
  expect(formatDayAndTime('2027-01-12T23:00:00Z', clock)).toBe('Tomorrow at 3:00 PM');
  expect(['00:00', '12:30'].map(formatLocalTime)).toEqual(['12:00 AM', '12:30 PM']);
});

// Late on the Saturday before the clocks go forward, when it is already Sunday in UTC.
const spring = { now: '2027-03-14T04:30:00Z', timezone: 'America/New_York' };

it.each([
  ['2027-03-13T14:00:00Z', 'Today 9:00 AM'],
  ['2027-03-13T04:59:00Z', 'Yesterday 11:59 PM'],
  ['2027-03-14T13:00:00Z', 'Tomorrow 9:00 AM'],
  ['2027-03-15T04:00:00Z', 'Mon, Mar 15 12:00 AM'],
  ['2026-12-31T17:00:00Z', 'Thu, Dec 31, 2026 12:00 PM'],
])("shows %s in the owner's zone as %s", (instant, shown) => {
  expect(`${formatDay(instant, spring)} ${formatTime(instant, spring)}`).toBe(shown);
});
