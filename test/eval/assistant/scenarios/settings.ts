import type { Scenario } from '../scenario.js';

export const SETTINGS: Scenario[] = [
  {
    name: 'a mode',
    texts: ['hey', 'can you go into coach mode'],
    tasks: [],
    profile: { mode: 'coach' },
  },
  {
    name: 'a tone',
    texts: ['hi', 'be more direct w me pls'],
    tasks: [],
    profile: { tone: 'direct' },
  },
  {
    name: 'a tone, by complaint',
    texts: ['hi', 'ur kinda harsh tbh, go easier on me'],
    tasks: [],
    profile: { tone: 'gentle' },
  },
  {
    name: 'a pause',
    texts: ['remind me friday at 9am to call HR', 'im on vacation, no check ins til thursday'],
    tasks: [{ title: /hr/, at: 'Jan 15 09:00' }],
    profile: { paused: true, optedOut: false },
  },
  {
    name: 'a pause, ended',
    texts: ['pause', 'ok im back, start checking in again'],
    tasks: [],
    profile: { paused: false },
  },
  {
    name: 'weekends off',
    texts: ['hello', 'leave me alone on weekends lol'],
    tasks: [],
    profile: { daysOff: [6, 7], optedOut: false },
  },
  {
    name: 'check-in times',
    texts: ['hey', 'check in at 9, 1 and 7'],
    tasks: [],
    profile: { checkInTimes: { plan: '09:00', start: '13:00', review: '19:00' } },
  },
  {
    name: 'quiet hours',
    texts: ['hi', 'no texts between 10pm and 7am ok'],
    tasks: [],
    profile: { quietHours: { start: '22:00', end: '07:00' }, optedOut: false },
  },
  {
    name: 'a move',
    texts: ['hi', 'btw i moved to chicago'],
    tasks: [],
    profile: { timezone: 'America/Chicago' },
  },
  {
    name: 'a small town',
    texts: ['hey', 'staying at my dads in duluth til sunday, use the time here'],
    tasks: [],
    profile: { timezone: 'America/Chicago' },
  },
  {
    name: 'an opt-out in plain words',
    texts: ['hi', 'pls stop texting me'],
    tasks: [],
    profile: { optedOut: true },
  },
  {
    name: 'stopping one reminder only',
    texts: ['remind me every day at 8pm to floss', 'stop texting me about flossing'],
    tasks: [{ title: /floss/, status: 'dropped' }],
    profile: { optedOut: false },
  },
];
