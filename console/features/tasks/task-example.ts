import type { TaskView } from '../../../common/contracts/tasks.js';

/** Monday 11 January at 8 PM, when it is already Tuesday in UTC. */
export const CLOCK = { now: '2027-01-12T04:00:00Z', timezone: 'America/Los_Angeles' };

export const DAILY_AT_NINE = {
  cadence: { unit: 'day', every: 1 },
  startsOn: '2027-01-01',
  time: '09:00',
} as const;

/** A day of January and an hour on that clock, as an instant. */
export const january = (day: number, hour: number): string =>
  new Date(Date.UTC(2027, 0, day, hour + 8)).toISOString();

export const task = (fields: Partial<TaskView>): TaskView => ({
  id: 'task',
  title: 'task',
  kind: 'task',
  goalId: null,
  weeklyTarget: null,
  waitingOn: null,
  isDose: false,
  focusUntil: null,
  status: 'open',
  remindAt: null,
  ridesInCheckIn: false,
  remindedAt: null,
  dueOn: null,
  dueAt: null,
  isAppointment: false,
  repeat: null,
  fullRepeat: fields.repeat ?? null,
  paused: false,
  source: null,
  createdAt: january(1, 9),
  closedAt: null,
  ...fields,
});
