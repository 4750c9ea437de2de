import type { FollowUpStep } from '../../../tasks/task.entity.js';
import type { Bank, ByMode, ByTone } from '../../../language/wording/phrasing.js';

export const REMINDER_LEADS: ByMode = {
  bestie: [
    "Hey, it's time:",
    'You asked me to nudge you:',
    "Here's your nudge:",
    'As promised:',
    'Psst:',
  ],
  coach: [
    "It's time:",
    'You planned [this|these] for now:',
    'Time to do [this|these]:',
    "You're up:",
    'As agreed:',
  ],
  assistant: ['[Reminder|Reminders]:', 'Your [reminder|reminders]:', 'As requested:'],
};

/** For a reminder that comes ahead of a deadline or an appointment, when "it's time" is untrue. */
export const WARNING_LEADS: ByMode = {
  bestie: ['Heads up:', "So it doesn't sneak up on you:", 'Just so you know:'],
  coach: ['Be ready:', 'Plan for [this|these] now:', 'Coming up:'],
  assistant: ['Coming up:', '[Reminder|Reminders]:', 'Advance notice:'],
};

export const DAY_REMINDER_LEADS: Bank = [
  'You asked me to remind you today:',
  'Your [reminder|reminders] for today:',
  'As promised, for today:',
  "Here's what you wanted a nudge on:",
];

/** Each asks for a reply only once the task is done, so that a bare "yep" cannot mean "I will". */
export const REMINDER_CLOSERS: ByTone = {
  neutral: [
    "Text back once [it's|they're] done.",
    "A yes when [it's|they're] done will check [it|them] off.",
    "Reply when you've finished.",
  ],
  gentle: [
    "Let me know once [it's|they're] done.",
    "Once you've finished, a yes is enough.",
    "Just text me once [it's|they're] done.",
  ],
  direct: ['Reply when done.', 'Text once finished.', "Say yes when [it's|they're] done."],
  encouraging: [
    "Text me once [it's|they're] done so I can cheer.",
    "Send a yes when you've done [it|them].",
    "I'd love to hear once [it's|they're] done.",
  ],
  casual: [
    "Give me a yep once [it's|they're] done.",
    "Holler when you're done.",
    "Ping me once [it's|they're] done.",
  ],
};

export const FOLLOW_UP_LEADS: Record<FollowUpStep, ByMode> = {
  first: {
    bestie: ['Me again:', 'Just checking on [this|these]:', 'In case [it|they] got buried:'],
    coach: ['Checking in:', 'Following up:', 'Back for an update:'],
    assistant: ['Following up:', 'Checking on [this|these]:', 'A quick follow-up:'],
  },
  further: {
    bestie: ['Still thinking about [this one|these]:', 'One more nudge:', 'Circling back:'],
    coach: ["I haven't forgotten:", 'Still on the board:', 'Back to [this|these]:'],
    assistant: ['Still open:', 'Checking again:', 'Still on your list:'],
  },
  keep_on: {
    bestie: ['Pestering you, as requested:', 'Yep, me again:', 'Still here:', 'Poke:'],
    coach: [
      'Staying on you, as agreed:',
      'Not letting up:',
      'Again:',
      'Still with you on [this|these]:',
    ],
    assistant: ['Keeping on you, as asked:', 'Another nudge:', 'Checking again:', 'Still open:'],
  },
  check_back: {
    bestie: ["Said I'd check on you:", "Hope it's going well:", 'Peeking back in:'],
    coach: ['You made a start:', 'Back as promised:', 'Progress check:'],
    assistant: ['Checking back:', 'You started [this|these] earlier:', 'Back as promised:'],
  },
  after_appointment: {
    bestie: ['Hope [this|these] went well:', 'Been thinking of you:'],
    coach: ['You had [this|these] scheduled:', 'Closing the loop:'],
    assistant: ['From earlier:', '[This was|These were] on your schedule:'],
  },
};

export const APPOINTMENT_QUESTIONS: Bank = [
  'Did you make it?',
  'Did [it|they] happen as planned?',
  'Can I check [it|them] off?',
];

export const STALLED_LEADS: ByMode = {
  bestie: ['This one keeps sliding, and that happens:', "This one's being stubborn:"],
  coach: ['This needs a different approach:', "Let's change the plan for this:"],
  assistant: ['This has been waiting a while:', 'This one keeps coming back:'],
};

/** A yes to any of these takes the first step. */
export const FIRST_STEP_OFFERS: Bank = [
  'Want to try just two minutes of it?',
  'How about a two-minute first step?',
  'Could you give it two minutes now?',
  'Up for two minutes on it, no more?',
  'Want to shrink it to two minutes?',
  'Shall we try a two-minute start?',
  'Would two minutes on it be doable?',
  'Can you spare it two minutes?',
  'Want to do the first two minutes?',
];

export const OTHER_WAYS_OUT: Bank = [
  'Or give me a new time, or we can drop it.',
  'A new time or dropping it is fine too.',
];

export const TERSE_WAYS_OUT = 'Or move or drop it.';

/** Only whether it was taken: nothing here may read as advice. */
export const DOSE_QUESTIONS: Bank = [
  'Have you taken [it|them]?',
  'Did you take [it|them]?',
  'Taken yet?',
  'Can I log [it|them] as taken?',
  '[Has it|Have they] been taken?',
  'Have you had [it|them]?',
  'Already taken?',
  'Should I mark [it|them] as taken?',
  'Have you taken [it|them] yet?',
];

export const DOSE_CLOSERS: Bank = [
  "Text me once [it's|they're] taken.",
  "Reply once [it's|they're] taken, and I'll log it.",
];

/** A habit is never finished or moved. A yes to any of these counts today. */
export const HABIT_QUESTIONS: Bank = [
  'Did you fit [it|them] in today?',
  'Did you get to [it|them] today?',
  'Can I count today?',
  'Did [it|they] happen today?',
  'Does today count?',
  'Did you manage [it|them] today?',
  'Should I log today?',
  'Did you make time for [it|them] today?',
  'Can I add today to the count?',
];

export const FOCUS_QUESTION = 'Done, more time, or a break?';
export const GOAL_FOCUS_QUESTION = 'What did you get done? Or take more time, or a break.';

export const WAITING_LEADS: Bank = ['You were waiting on:', 'Still waiting on:'];

/** A yes to any of these means that the wait is over. */
export const WAITING_QUESTIONS: Bank = [
  'Have you heard back?',
  'Have you heard yet?',
  'Heard anything?',
  'Did you hear back?',
  'Have you heard anything?',
  'Heard back yet?',
  'Did you hear from them?',
  'Have you heard from them?',
  'Did you ever hear back?',
];

export const CHASER_OFFER = 'If not, I can draft a chaser.';
