import type { Bank } from '../../../language/wording/phrasing.js';

/** Open questions, nine of each, as for any check-in. None asks whether the goal is done. */

/** `{which}` is "first" or "next". */
export const STEP_QUESTIONS: Bank = [
  "What's the {which} step?",
  "What's one small {which} step?",
  'What {which} step could you take today?',
  'What should I put down as the {which} step?',
  'What would an easy {which} step be?',
  "What's a {which} step that takes 15 minutes?",
  'What {which} step do you have in mind?',
  "What's the very {which} step, however small?",
  'What {which} step would get it moving?',
];

export const SMALLER_STEP_OFFERS: Bank = [
  "It's been a few days. What's a smaller step, or a new date?",
  'This may be too big a bite. What smaller step, or new date, would help?',
  "Let's make it easier. What's a smaller step, or a new date?",
  'No movement lately, and that happens. A smaller step, or a new date?',
  'It has sat for a bit. Which smaller step, or new date, would work?',
  "We can shrink this. What's a smaller step, or a new date?",
  "If it's stuck, what smaller step or new date would free it?",
  "Let's get it moving. What's a smaller step, or a new date?",
  'Time for an easier way in. What smaller step, or new date?',
];

export const NEW_DATE_OFFERS: Bank = [
  'That happens. What new date would be realistic?',
  'Dates can move. What new date suits you?',
  'It still counts when it takes longer. What new date shall we aim for?',
  'No harm done. What new date feels right?',
  'Plans change. What new date works?',
  "It's not too late. What new date should I put down?",
  'Things take the time they take. What new date do you want?',
  'We can start fresh. What new date would be fair?',
  "That's okay. What new date gives you enough room?",
];
