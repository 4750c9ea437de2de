import type { Struggle } from '../../../../common/contracts/preferences.js';
import type { Bank, ByMode, ByTone } from '../../../language/wording/phrasing.js';

/** `{Hi}` is "Morning" and `{Hello}` is "Good morning", or whatever fits the hour. */
export const GREETINGS: ByTone = {
  neutral: ['{Hello}.', 'Hi, {name}.', '{Hi}.', 'Hello again.'],
  gentle: ["{Hi}, hope you're well.", '{Hello}, {name}.', 'Hi there.', '{Hi}, no rush on this.'],
  direct: ['{Hi}, {name}.', 'Quick one.', 'Right to it.', '{Hi}.'],
  encouraging: [
    '{Hello}!',
    "{Hi}, I'm rooting for you.",
    '{Hi}, {name}!',
    '{Hi}, glad to be in your corner.',
  ],
  casual: ['Hey hey.', 'Hey, {name}.', "Hey, it's me.", 'Hiya.'],
};

export const PLAN_LEADS: ByMode = {
  bestie: [
    'So, about today:',
    'On our radar:',
    'I peeked at your list:',
    "Here's what I've got for you:",
    'On your plate:',
  ],
  coach: [
    'On the board:',
    "Here's the work:",
    'In front of you today:',
    'You set [this|these] for yourself:',
    'Still to be done:',
  ],
  assistant: ['Open today:', 'On your list:', 'For today:', 'Your open [item|items]:', 'To do:'],
};

/** True whether the list is empty or only holds things for later. */
export const NOTHING_WAITING: ByMode = {
  bestie: [
    "I've got nothing to bug you about.",
    'All quiet on your list.',
    "Nothing's hanging over you.",
    'Looks like you have some breathing room.',
    'Nothing on my radar for you.',
  ],
  coach: [
    'Nothing on the board right now.',
    'You have room to get ahead.',
    'No target set yet.',
    'Nothing is waiting, so you choose.',
    "You're caught up.",
  ],
  assistant: [
    'No tasks are waiting.',
    'Nothing on your list needs you now.',
    'Your list is up to date.',
    'No tasks are due right now.',
    'Nothing is pending.',
  ],
};

/** For a check-in whose only tasks are still to come. */
export const AHEAD_LEADS: ByMode = {
  bestie: ['On the horizon:', "I'm keeping an eye on:", 'For later:', 'Still to come:'],
  coach: ['Ahead of you:', 'Lined up:', 'Already on the board:', 'On the way:'],
  assistant: ['Coming up:', 'Scheduled:', 'Already set:', 'Still to come:'],
};

export const PLAN_QUESTIONS: ByMode & ByTone = {
  bestie: [
    'What are we doing first today?',
    'What would feel best to have done?',
    "What's our one thing today?",
    'What do you most want off your mind?',
    'What should I cheer you on for today?',
  ],
  coach: [
    'What are you committing to today?',
    'What gets your best hour?',
    'What will you have finished by bedtime?',
    'What should I hold you to today?',
    'What has to happen today?',
  ],
  assistant: [
    "What's the priority today?",
    'What should go first?',
    'What should I put at the top?',
    "What's today's main task?",
    'What needs doing first?',
  ],
  neutral: [
    "What's the one thing today?",
    'What matters most today?',
    'What do you want to get done?',
    "What's your focus today?",
  ],
  gentle: [
    'What feels doable today?',
    'Where would you like to begin?',
    'What would make today a bit lighter?',
    'What do you have the energy for?',
  ],
  direct: ["What's first?", "What's the one thing?", 'What gets done today?', 'What matters most?'],
  encouraging: [
    'What would make today a win?',
    'What will you be glad you did?',
    'What would you be proud to finish?',
    "What's your first win going to be?",
  ],
  casual: [
    "What's the move today?",
    'What do you feel like knocking out?',
    "What's up first?",
    "So, what's the main thing today?",
  ],
};

/** With one task, there is nothing to choose between but it and something new. */
export const PLAN_QUESTIONS_FOR_ONE: Bank = [
  "Is that today's one thing?",
  'What comes first, that or something new?',
  'Want to make that the goal for today?',
  'Going with that, or is something else on your mind?',
  'Shall we put that first today?',
  'Is today the day for it?',
  'Is that the priority, or has something come up?',
  'Want that to be your focus today?',
  'Should we aim for that today?',
];

/** A word on how to choose. Each reads well after a list, or after none. */
export const CHOOSING_TIPS: Record<Struggle, Bank> = {
  start_not_finish: [
    'Anything half done gets first dibs.',
    'One finished beats three started.',
    'Aim for something you can wrap up.',
    'Decide now what finished looks like.',
    'The last bit of something counts.',
    "We'll see it through to the end.",
    'Small enough to finish is ideal.',
    'Loose ends count too.',
  ],
  forget_commitments: [
    "I'll do the remembering.",
    'Tell me if you promised anyone anything.',
    "Add a time and I'll remind you.",
    "I won't let it slip.",
    'Send me anything else you said yes to.',
    "Once you tell me, it's written down.",
    'Replies you owe people count too.',
    'Text me new things as they come up.',
  ],
  procrastinate_deadline: [
    'A bit now saves a scramble later.',
    "Go for whatever you'd rather put off.",
    'A rough first pass is plenty.',
    'Give it a time and I can hold you to it.',
    "It doesn't have to be urgent yet.",
    'Early and imperfect is fine.',
    'Think about what next week needs.',
    'Even a head start counts.',
  ],
  overwhelmed_list: [
    'Just one. The rest can wait.',
    'One is plenty.',
    "I'll hold on to everything else.",
    'Small is fine.',
    "There's no wrong answer.",
    'Nothing else needs deciding yet.',
    'Easy ones count too.',
    "That's all the planning you need.",
  ],
  need_accountability: [
    "I'll ask how it went.",
    "Say it and I'll hold you to it.",
    "I'll check back on it.",
    'Telling me makes it official.',
    "I'll be asking later.",
    "I'll keep track with you.",
    "Name it and it's a deal.",
    "You'll hear from me about it.",
  ],
};

/** Said of the only task there is, when there is no choosing to help with. */
export const DOING_TIPS: Record<Struggle, Bank> = {
  start_not_finish: [
    'It would feel good to close it out.',
    'Finished beats perfect.',
    'Picture what done looks like.',
    'One sitting might be all it needs.',
    "Let's get it all the way done.",
    'No need to start anything new first.',
    "I'll stick with you to the end of it.",
    'Any piece of it you finish counts.',
  ],
  forget_commitments: [
    "I'm keeping it in sight for you.",
    "I won't let it slip.",
    'Give me a time and I can remind you.',
    "You don't have to keep it in your head.",
    "It's safe with me until it's done.",
    'Just so it stays on your radar.',
    "I'll do the remembering.",
    'It might help to leave a note out.',
  ],
  procrastinate_deadline: [
    'A bit today saves a scramble later.',
    'A rough first pass is plenty.',
    "It's easier before it's urgent.",
    'An exact time helps more than "later".',
    "You don't have to feel ready.",
    'Even a head start counts.',
    'Sooner means less time dreading it.',
    'It may be quicker than it looks.',
  ],
  overwhelmed_list: [
    'No need to think past that.',
    'Everything else can wait.',
    'Even part of it is enough.',
    'Just the one.',
    'It can be done in small pieces.',
    "That's all I'm bringing you.",
    'One thing is plenty.',
    "There's room to go slowly.",
  ],
  need_accountability: [
    "I'll be asking about it later.",
    "I'm keeping an eye on it with you.",
    "You'll hear from me on it.",
    "I'd like to hear that it's done.",
    "I'll check back on it.",
    "I'm not going to forget it.",
    "Say so and I'll hold you to it.",
    "I'll want to know how it went.",
  ],
};
