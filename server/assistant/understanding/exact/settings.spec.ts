import { readAlone } from '../read-alone.js';

// Tuesday 12 January 2027, 10:00 in New York.
const moment = { now: new Date('2027-01-12T15:00:00Z'), zone: 'America/New_York', country: 'US' };

describe('settings', () => {
  it.each([
    ['pause', { until: null }],
    ['pause until Monday', { until: { date: '2027-01-18', time: null } }],
    ['stop texting me today', { until: { date: '2027-01-13', time: null } }],
    ["don't text me for the rest of the day", { until: { date: '2027-01-13', time: null } }],
    ['leave me alone for 2 hours', { until: { date: '2027-01-12', time: '12:00' } }],
    ['pause check-ins for a week', { until: { date: '2027-01-19' } }],
    ['Coach Mode', { mode: 'coach' }],
    ['go easy on me', { tone: 'gentle' }],
    ['move my morning check-in to 9', { times: [{ slot: 'plan', time: '09:00' }] }],
    ['change the evening check in to 7:30', { times: [{ slot: 'review', time: '19:30' }] }],
    ['check in at 2', { times: [{ slot: null, time: '14:00' }] }],
    [
      'check in at 8, 1 and 6',
      {
        times: [
          { slot: 'plan', time: '08:00' },
          { slot: 'start', time: '13:00' },
          { slot: 'review', time: '18:00' },
        ],
      },
    ],
    ["don't text me before 10", { hours: { end: '10:00' } }],
    ['no texts after 9', { hours: { start: '21:00' } }],
    ['quiet hours 11 to 7:30', { hours: { start: '23:00', end: '07:30' } }],
    ['no check-ins on weekends', { weekdays: [6, 7], off: true }],
    ['check in on Sundays again', { weekdays: [7], off: false }],
    ["I'm in LA until Friday", { zone: 'America/Los_Angeles', until: '2027-01-15' }],
    ['my time zone is Narnia', { zone: null, until: null }],
    ["I'm back home", { zone: 'home' }],
  ])('reads "%s"', (text, request) => {
    expect(readAlone(text, moment).requests).toMatchObject([request]);
  });
});
