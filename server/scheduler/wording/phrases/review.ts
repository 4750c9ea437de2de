import type { Struggle } from '../../../../common/contracts/preferences.js';
import type { Bank, ByMode, ByTone } from '../../../language/wording/phrasing.js';

export const PRAISE: ByTone = {
  neutral: ['Good work.', 'Nicely done.', 'Good to see.', 'Well done.'],
  gentle: ['That counts.', 'I hope that feels good.', "I'm glad.", 'Give yourself credit.'],
  direct: ['Good.', 'Solid.', "That's progress.", 'Well handled.'],
  encouraging: ['You made that happen.', 'Great going!', 'It adds up.', 'Be proud of that.'],
  casual: ['Nice.', 'Not bad at all.', 'Love to see it.', 'Sweet.'],
};

export const REVIEW_LEADS: ByMode = {
  bestie: [
    "I'm curious about [this one|these]:",
    'Before you wind down:',
    'Catch me up on [this|these]:',
    "I've still got [this|these] down:",
    'Been wondering about [this one|these]:',
  ],
  coach: [
    'Time to take stock:',
    'Still on the board:',
    "Let's settle [this one|these]:",
    'Before you call it a day:',
    "Let's see where you stand:",
  ],
  assistant: [
    'Still open:',
    'Not yet marked done:',
    'Remaining:',
    'Left on your list:',
    'To close out:',
  ],
};

/** A yes to any of these means "it's done". */
export const DONE_QUESTIONS: ByMode & ByTone = {
  bestie: [
    'Did you get to [it|them]?',
    'Do I get to cross [it|them] off?',
    "Any chance [it's|they're] done?",
    'Did [it|they] end up happening?',
    '[Is it|Are they] off your plate?',
  ],
  coach: [
    'Did you get [it|them] done?',
    'Did you see [it|them] through?',
    '[Is it|Are they] finished?',
    'Did you follow through?',
    'Can we call [it|them] complete?',
  ],
  assistant: [
    'Can I mark [it|them] done?',
    '[Is it|Are they] complete?',
    'Did [that|those] get done?',
    '[Is that|Are those] taken care of?',
    '[Has it|Have they] been done?',
  ],
  neutral: [
    '[Is it|Are they] done?',
    'Did you finish [it|them]?',
    'Can I check [it|them] off?',
    '[Is that|Are those] wrapped up?',
  ],
  gentle: [
    'Were you able to get to [it|them]?',
    'Did you have a chance to do [it|them]?',
    'Did you manage to fit [it|them] in?',
    'Did you find time for [it|them]?',
  ],
  direct: ['Done?', 'Finished?', '[Is it|Are they] done?', 'Did you do [it|them]?'],
  encouraging: [
    'Can we count [it as a win|them as wins]?',
    'Did you get [it|them] over the line?',
    'Did you make [it|them] happen?',
    'Did you pull [it|them] off?',
  ],
  casual: [
    'Did you knock [it|them] out?',
    'All done?',
    'Get around to [it|them]?',
    '[Is that|Are those] in the bag?',
  ],
};

/** What to do about whatever is not done. */
export const MOVING_TIPS: Record<Struggle | 'unknown', Bank> = {
  unknown: [
    'If not, I can move [it|them].',
    'If not, tell me a better day.',
    'Tomorrow is an option too.',
    'If not, give me a new time.',
  ],
  start_not_finish: [
    "If you're partway, tell me when you'll finish.",
    'If not, pick a time for the last stretch.',
    'If a bit is left, we can give it a time.',
    'If not, name a day to wrap [it|them] up.',
  ],
  forget_commitments: [
    "If not, give me a time and I'll remind you.",
    "If not, I'll keep track of [it|them].",
    'If [it|they] slipped your mind, name a new time.',
    "If not, say when and I'll remember for you.",
  ],
  procrastinate_deadline: [
    'If not, pick an early slot tomorrow.',
    'If not, an exact time beats "later".',
    "If not, let's set a time while there's room.",
    "If not, tell me when you'll start.",
  ],
  overwhelmed_list: [
    'If not, [it|they] can wait for tomorrow.',
    'Moving or dropping things is fine too.',
    'If not, pick a day and let it go for now.',
    "If it's too much, I can move [it|them].",
  ],
  need_accountability: [
    "If not, name a time and I'll hold you to it.",
    "If not, tell me when, and I'll ask again.",
    "If not, let's agree on a new time.",
    "If not, say when and I'll be there.",
  ],
};

export const TOMORROW_QUESTIONS: Bank = [
  "What's the one thing for tomorrow?",
  'What should tomorrow start with?',
  'What do you want to get done tomorrow?',
  'What would make tomorrow a good day?',
  'What should I put down for tomorrow?',
  "What's first tomorrow?",
  'What matters most tomorrow?',
  "What's one thing tomorrow needs from you?",
  'What shall we aim for tomorrow?',
];

export const DAY_CLOSERS: ByMode = {
  bestie: [
    'Nothing left for me to bug you about.',
    'Hope today was kind to you.',
    'Almost done bugging you for today.',
    'Hope you get some time to yourself.',
    'Your list can rest for the day.',
  ],
  coach: [
    'Nothing left on the board today.',
    'Good days get planned the day before.',
    'Time to look ahead.',
    'No loose ends today.',
    'One decision before you stop.',
  ],
  assistant: [
    'Nothing is left for today.',
    'No tasks to carry over.',
    'Today is wrapped up.',
    'Nothing to move from today.',
    "That's all for today.",
  ],
};

/** For a reminder that has only just arrived, when it is probably not done. */
export const EARLY_DONE_QUESTIONS: Bank = [
  'Already done, by any chance?',
  'Did you beat me to [it|them]?',
  'Have you done [it|them] already?',
  'Can I check [it|them] off yet?',
  '[Is it|Are they] done already?',
  'Have you gotten to [it|them] yet?',
  'Already taken care of?',
  '[Is that|Are those] handled yet?',
  'Have you had a chance to do [it|them]?',
];
