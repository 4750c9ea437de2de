import type { Bank, ByMode, ByTone } from '../../language/wording/phrasing.js';

export const ADDED_LEADS: ByMode = {
  bestie: ['Got it:', "I won't forget:", 'On our list:'],
  coach: ['Got it:', 'On the board:', 'Locked in:'],
  assistant: ['Got it:', 'Added:', 'Saved:'],
};

export const MOVED_LEADS: ByMode = {
  bestie: ['No problem, moved:', 'Sure, moved:', 'Easy, moved:'],
  coach: ['New plan:', 'New time, same goal:', 'Rescheduled:'],
  assistant: ['Moved:', 'Updated:', 'Rescheduled:'],
};

export const COMPLETED_LEADS: ByMode = {
  bestie: ['Crossed off:', 'Off your plate:', 'All done:'],
  coach: ['You followed through:', 'Done:', 'Off the board:'],
  assistant: ['Marked done:', 'Checked off:', 'Done:'],
};

export const DEFERRED_LEADS: ByTone = {
  neutral: ['Okay.', 'No problem.'],
  gentle: ["That's okay.", 'No pressure.', 'Thanks for telling me.'],
  direct: ['Noted.', 'Understood.'],
  encouraging: ["You'll get there.", "There's still time."],
  casual: ['No worries.', 'All good.'],
};

export const STARTED_LEADS: ByMode = {
  bestie: ['Go you:', "I'm rooting for you:", 'Off you go:'],
  coach: ['Good, stay with it:', 'Head down:', "Clock's running:"],
  assistant: ['Under way:', 'In progress:', 'Started:'],
};

export const PICKED_LEADS: ByMode = {
  bestie: ['Good pick.', 'Love it.', 'Deal.'],
  coach: ["That's the commitment.", 'Good call.', 'Good. Make it count.'],
  assistant: ['Noted.', 'All set.', 'Got it.'],
};

/** Open questions, so that the answer is a time and never a bare yes. */
export const TIME_OFFERS: Bank = [
  'What time should I remind you?',
  'When do you want a reminder?',
  'When should I remind you?',
];

export const HELLOS: ByMode = {
  bestie: [
    "Hey, {name}! I'm all ears.",
    "Hi! Tell me what's on your mind.",
    'Hey, good to hear from you.',
  ],
  coach: ["Hi, {name}. Tell me what you're working on.", 'Hello. Ready when you are.'],
  assistant: [
    'Hi, {name}. Send me anything you need to remember.',
    'Hello. Ready for your next task.',
  ],
};

export const THANKS_REPLIES: ByMode = {
  bestie: ['Anytime.', "That's what I'm here for.", 'Always, {name}.'],
  coach: ["You're the one doing the work.", 'Anytime. Keep going.', 'Glad to help.'],
  assistant: ["You're welcome.", 'Happy to help.', 'Of course.'],
};

export const NODS: ByTone = {
  neutral: ['Okay.', 'Sounds good.'],
  gentle: ["Okay. I'm here.", 'All right.'],
  direct: ['Okay.', 'Good.'],
  encouraging: ['Great.', 'Sounds good.'],
  casual: ['Cool.', 'Sounds good.'],
};

export const UNLISTED_WINS: ByMode = {
  bestie: ["That wasn't even on the list. Look at you.", 'A bonus win, and not even on your list.'],
  coach: [
    "That wasn't on the list, and it still counts. Good work.",
    'Beyond the list. Well done.',
  ],
  assistant: ["Well done. It wasn't on your list, so nothing changes there."],
};

export const STUCK_LEADS: ByMode = {
  bestie: [
    "Ugh, that's a rough feeling. Let's make it small.",
    "I hear you. We don't need to do it all.",
  ],
  coach: ['Stuck happens. The way out is one small step.', "Let's cut it down to size."],
  assistant: ["Let's narrow it down.", 'One thing at a time.'],
};

/** Open questions: a yes would answer whatever we asked before. */
export const PUZZLED_QUESTIONS: Bank = [
  'What would you like me to do?',
  "What's another way to say it?",
  'What do you need from me?',
];

export const TONE_INTRODUCTIONS = {
  gentle: "Of course. I'll be gentle from here on.",
  direct: "Understood. I'll be direct.",
  encouraging: "You've got it. Expect more encouragement from me.",
  casual: "Cool, I'll keep it casual.",
};

export const RESTING_LEADS: ByMode = {
  bestie: [
    "I'm sorry, some days are just like that. Go easy.",
    "That's okay. Be good to yourself.",
  ],
  coach: [
    'Rest is part of the work. Take the day.',
    "Fair enough. Look after yourself, and we'll go again.",
  ],
  assistant: ["That's okay. Take the time you need.", 'Understood. Take care of yourself.'],
};

export const STALL_REMARKS: Bank = ['This one keeps sliding.', 'It seems hard to get to.'];

export const DROPPING_IS_FINE: Bank = ['Dropping it is fine too.', 'Or we can drop it.'];

export const LISTENING: Bank = [
  'I hear you.',
  'Noted, thanks for telling me.',
  'Fair enough.',
  "Okay. I'm here if you need me.",
];

export const GLAD: Bank = ['Good to hear.', 'Glad to hear it.', "That's good news."];

export const SYMPATHY: Bank = [
  'That sounds like a lot. One thing at a time is plenty.',
  'Sorry, that sounds rough. Go easy on yourself.',
  'Ugh, that would wear anyone out. If something needs to move, just say.',
];

export const CANNOT_ANSWER: Bank = [
  "I don't know that one. I can tell you what's on your list, or remind you to find out.",
  "That's beyond me, I'm afraid. I keep your list and your reminders.",
];

export function timesAWeek(count: number): string {
  return `${['once', 'twice'][count - 1] ?? `${count} times`} a week`;
}
