import type { AdhdStatus } from '../../../../common/contracts/preferences.js';
import type { Bank, ByMode, ByTone } from '../../../language/wording/phrasing.js';

export const START_LEADS: ByMode = {
  bestie: [
    'Popping in about this:',
    'This one crossed my mind:',
    'Little nudge from me:',
    "Let's chip away at this:",
    'I vote we do this next:',
  ],
  coach: [
    'Time to move on this:',
    'Your next job:',
    "Let's get this going:",
    'This deserves real effort today:',
    "Here's where to push:",
  ],
  assistant: [
    'Next up:',
    'Next on your list:',
    'A good one for now:',
    'Top of the list:',
    'Ready when you are:',
  ],
};

/** A yes to any of these means "I'm starting now". */
export const START_QUESTIONS: ByMode & ByTone = {
  bestie: [
    'Want to start while I keep you company?',
    'Shall we get it going?',
    'Can I talk you into starting now?',
    "Start now and I'll check on you, deal?",
    'Want to make a dent in it now?',
  ],
  coach: [
    'Will you start it now?',
    'Can you give it 25 focused minutes now?',
    'Ready to get to work?',
    'Can I count on you to begin now?',
    'Will you take the first step now?',
  ],
  assistant: [
    'Can you start now?',
    'Is now a good time to start?',
    'Shall I mark it as started?',
    'Do you have time for it now?',
    'Can you fit it in now?',
  ],
  neutral: ['Ready to start?', 'Want to begin now?', 'Could you get going on it?', 'Starting now?'],
  gentle: [
    'Do you feel up to a small start?',
    'Would now be okay for a first step?',
    'Want to ease into it?',
    'Could you manage a few minutes on it?',
  ],
  direct: ['Starting now?', 'Can you do it now?', 'Ready to go?', 'Will you begin now?'],
  encouraging: [
    'Ready to get some momentum going?',
    "You're up to this one. Start now?",
    'Want to give it a good go now?',
    'Starting is the hard part. Ready?',
  ],
  casual: [
    'Up for it now?',
    'Want to take a crack at it?',
    'Got a sec to dive in?',
    'Game to start?',
  ],
};

interface FocusTactic {
  /** Asked in place of the usual start questions. */
  questions: Bank;
  /** Follows the question when there is no task to start. */
  tips: Bank;
}

/** Timers and tiny steps; fewer distractions; or trying things to see what works. */
export const FOCUS_TACTICS: Partial<Record<AdhdStatus, FocusTactic>> = {
  yes: {
    questions: [
      'Can you set a 5-minute timer and start?',
      'Want to do only the very first step now?',
      'Could you get out what you need for it now?',
      'Up for racing a 10-minute timer?',
      'Want to put on one song and start?',
      'Can you give it two minutes, then decide?',
      'Want to start with the easiest bit?',
      'Want to count down from five and go?',
      'Want to work on it until I check back?',
    ],
    tips: [
      'Five minutes is big enough.',
      'The first thing you think of will do.',
      'Something you can see from here works.',
      'Tiny is perfect.',
    ],
  },
  no_but_struggle: {
    questions: [
      'Can you put the phone down and start?',
      'Want to give it 15 quiet minutes now?',
      'Can you close everything else and begin?',
      'Ready to do this and only this for a bit?',
      'Could you find a quiet spot and start?',
      'Want to mute things and get into it?',
      'Can it have your next 20 minutes?',
      'Ready to clear some space and begin?',
      'Can everything else wait while you start?',
    ],
    tips: [
      'One thing at a time.',
      'Pick it before something else picks you.',
      'Fifteen quiet minutes could do it.',
      'Naming it helps it stick.',
    ],
  },
  not_sure: {
    questions: [
      'Want to try ten minutes and see how it goes?',
      'Want to start now and see if it flows?',
      'Up for a trial run of five minutes?',
      'Want to try starting it in a new spot?',
      'Want to try the hardest bit right now?',
      'Want to jot down step one and do it?',
      'Want to start and see if a timer helps?',
      'Could you try a short burst on it now?',
      'Want to try it now with some music on?',
    ],
    tips: [
      'You can always switch.',
      'Try one and see how it goes.',
      'A best guess is fine.',
      "We'll find what works.",
    ],
  },
};

export const QUESTIONS_WITH_NOTHING_TO_START: Bank = [
  "What's one thing you could do next?",
  "What's been sitting in the back of your mind?",
  "What's worth getting done before the day ends?",
  'What small job have you been meaning to do?',
  "What's next for you today?",
  'What could you finish in the next hour?',
  "What's one errand you'd like out of the way?",
  'What could you do now to make tomorrow easier?',
  "What's one thing you'd like me to track?",
];

export const QUIET_MIDDAYS: ByMode = {
  bestie: [
    'Just saying hi.',
    "Hope your day's going okay.",
    'Popping in for a sec.',
    'Me again.',
    'Thought of you.',
  ],
  coach: [
    "There's still time to use today.",
    "Let's put this stretch to use.",
    'Progress check.',
    'A free moment is a head start.',
    'Time for a small push.',
  ],
  assistant: [
    'Checking in.',
    'Nothing is queued right now.',
    'A quick check-in.',
    'No task is lined up.',
    'Ready for the next task.',
  ],
};
