import type { Scenario } from '../scenario.js';

export const CHANGING: Scenario[] = [
  {
    name: 'yep to a follow-up',
    texts: ['remind me friday to buy stamps', 'remind me at 10:05 to send the passport form'],
    later: ['yep'],
    tasks: [{ title: /stamps/ }, { title: /passport/, status: 'done' }],
  },
  {
    name: 'done in slang',
    texts: ['remind me at 10:05 to call the bank'],
    later: ['finallyyy did it lol'],
    tasks: [{ title: /bank/, status: 'done' }],
  },
  {
    name: 'done by implication',
    texts: ['remind me at 10:05 to book a haircut'],
    later: ['they had an opening so thats sorted'],
    tasks: [{ title: /haircut/, status: 'done' }],
  },
  {
    name: 'not yet',
    texts: ['remind me at 10:05 to start the laundry'],
    later: ['nope not yet'],
    tasks: [{ title: /laundry/ }],
  },
  {
    name: 'almost is not done',
    texts: ['remind me at 10:05 to finish the slides'],
    later: ['almost done, like 2 more'],
    tasks: [{ title: /slides/ }],
  },
  {
    name: 'will do is not done',
    texts: ['remind me at 10:05 to pay the water bill'],
    later: ['yeah yeah i will'],
    tasks: [{ title: /water/ }],
  },
  {
    name: 'a snooze',
    texts: ['remind me at 10:05 to stretch'],
    later: ['gimme 20 more min'],
    tasks: [{ title: /stretch/, at: 'Jan 11 11:00' }],
  },
  {
    name: 'a new day',
    texts: ['remind me at 10:05 to call insurance'],
    later: ['cant today, tmrw at 2?'],
    tasks: [{ title: /insurance/, at: 'Jan 12 14:00' }],
  },
  {
    name: 'a reason and a new time',
    texts: ['remind me at 10:05 to call the clinic'],
    later: ['tried, theyre closed til 1:30. ill go again then'],
    tasks: [{ title: /clinic/, at: 'Jan 11 13:30' }],
  },
  {
    name: 'a corrected time',
    texts: ['remind me at 3 to pick up leo', 'sorry i meant 4'],
    tasks: [{ title: /leo/, at: 'Jan 11 16:00' }],
  },
  {
    name: 'a corrected name',
    texts: ['remind me at 3 to call dan', 'oops not dan, dana. same time'],
    tasks: [{ title: /dana/, at: 'Jan 11 15:00' }],
  },
  {
    name: 'by number',
    texts: ['todo:\nwash dishes\nfile taxes\nwalk the dog', 'list', 'did 1 and 3'],
    tasks: [
      { title: /dishes/, status: 'done' },
      { title: /taxes/ },
      { title: /dog/, status: 'done' },
    ],
  },
  {
    name: 'all but one',
    texts: [
      'todo:\nwash dishes\nfile taxes\nwalk the dog',
      'knocked out everything except the taxes',
    ],
    tasks: [
      { title: /dishes/, status: 'done' },
      { title: /taxes/ },
      { title: /dog/, status: 'done' },
    ],
  },
  {
    name: 'which one',
    texts: [
      'remind me at 2 to call mom',
      'remind me at 5 to call the plumber',
      'move the call to 6pm',
      'plumber',
    ],
    tasks: [
      { title: /mom/, at: 'Jan 11 14:00' },
      { title: /plumber/, at: 'Jan 11 18:00' },
    ],
  },
  {
    name: 'by meaning, not by name',
    texts: ['remind me at 4 to buy kibble', 'remind me at 5 to pay rent', 'got the dog food'],
    tasks: [{ title: /kibble/, status: 'done' }, { title: /rent/ }],
  },
  {
    name: 'no longer needed',
    texts: ['remind me at 4 to return the drill', 'nvm on the drill, he said keep it'],
    tasks: [{ title: /drill/, status: 'dropped' }],
  },
  {
    name: 'an undo',
    texts: ['remind me at 4 to submit timesheet', 'done', 'wait no undo that'],
    tasks: [{ title: /timesheet/, at: 'Jan 11 16:00' }],
  },
  {
    name: 'one done and one moved',
    texts: [
      'remind me at 1 to mail the check',
      'remind me at 2 to vacuum',
      'mailed the check, push vacuum to tomorrow 10am',
    ],
    tasks: [
      { title: /check/, status: 'done' },
      { title: /vacuum/, at: 'Jan 12 10:00' },
    ],
  },
  {
    name: 'skipping one of a repeat',
    texts: ['remind me every day at 6pm to run', 'skip the run today my knee hurts'],
    tasks: [{ title: /run/, at: 'Jan 12 18:00', repeat: { unit: 'day', every: 1 } }],
  },
  {
    name: 'swapping two',
    texts: [
      'remind me at 1pm to buy groceries',
      'remind me at 4pm to study',
      'actually swap those two',
    ],
    tasks: [
      { title: /groceries/, at: 'Jan 11 16:00' },
      { title: /study/, at: 'Jan 11 13:00' },
    ],
  },
];
