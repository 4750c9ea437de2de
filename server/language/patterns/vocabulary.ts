import { anywhere, opening, part } from './pattern.js';

export const YOU = part`you|u|ya`;
export const PLEASE = part`please|pleas|plz+|pls+|kindly`;
export const THANKS = part`thanks?(?: ${YOU})?|thankyou|thx|thnx|thanx|tysm|ty|cheers`;
export const I_AM = part`i'm|i am`;
export const IT = part`it|that|this|them|those|these|(?:that|this) one`;

export const HOUR = part`
  (?:2[0-3]|[01]?\d)(?:[:.][0-5]\d)?(?: ?[ap](?:\.?m\b\.?|\b))?|noon|midnight`;

export const REMINDER = part`reminder(?:'s)?|alerts?|alarms?|notifications?`;
export const TO_DO = part`to[- ]?do(?:'s)?`;
export const TASK = part`${REMINDER}|tasks?|to-?dos?`;

const LIST_KIND = part`${TO_DO}|reminders?|tasks?|chores?|errands?|agenda`;
const THINGS = part`things|stuff|items|tasks|chores|reminders|errands|housework|${TO_DO}`;
const TO_BE_DONE = part`
  (?: (?:that )?i (?:have|need|want))? to (?:do|complete|accomplish|remember|get done)`;

/** The user's task list, by any of its names. */
export const LIST = part`
  (?:(?:my|the|our) (?:[\w']+ ){0,2}?)?(?:
    list of (?:\w+ )?${THINGS}${TO_BE_DONE}?|${LIST_KIND} ?list|(?:to|do) list|checklist|list to do)
  |(?:my|the) (?:(?:current|whole|entire) )?(?:list|${TO_DO}|reminders|tasks|chores)`;

export const CHECK_IN = part`check[- ]?ins?`;
export const TEXTS = part`
  texts?|texting|messages?|messaging|nudges|notifications|reminders|${CHECK_IN}`;
export const NO_TEXTS = part`
  (?:don't|do not|never) (?:text|message|check in (?:on|with)|bother|ping|bug|contact)(?: me)?
  |don't check in|(?:stop|quit) (?:texting|messaging|checking in(?: on| with)?|bothering|bugging)
  (?: me)?|(?:no(?: more)?|stop(?: the)?|skip(?: the)?|turn off(?: the)?) ${TEXTS}`;

/** Verbs that all but always open a to-do, even with nothing before them. */
export const ERRAND_VERB = part`
  call|phone|ring|text|e-?mail|buy|pay|book|order|renew|refill|submit|file|mail|return|schedule
  |clean|wash|vacuum|mop|tidy|fold|iron|declutter|water|feed|mow|pack|unpack|print|study|finish
  |pick ?up|drop off|take out|sign up|register|apply|reply to|respond to|follow up|fill (?:out|in)
  |defrost|charge|fix|repair|practi[cs]e|meditate|exercise|work ?out|revise|deposit|purchase|rsvp
  |walk the|empty|unload|organi[sz]e|prep|prepare|do (?:the |my )?(?:laundry|dishes|taxes|homework)
  |take (?:my |the )?(?:meds|medicine|medication|pills?|vitamins?|trash|bins?)`;

/** These too can open a to-do, but they open plenty of other sentences. */
export const ACTION_VERB = part`
  ${ERRAND_VERB}|get|go|do|make|take|send|write|read|check|bring|grab|put|meet|visit|see|ask|walk
  |run|cook|bake|eat|drink|start|stop by|leave|move|change|cancel|update|review|plan|sign|post
  |ship|find|look (?:for|into|at|up)|work on|set up|turn (?:in|off|on)|hand in|back up|sort
  |replace|drop|pick|collect|confirm|contact|message|talk to|speak to|thank|invite|wrap|shop
  |stretch|shower|wake|draft|edit|upload|download|install|transfer|research|complete|attend|lock
  |brush|sell|donate|scan`;

export const OPENS_WITH_ACTION = opening`${ACTION_VERB}`;

export const QUESTION = opening`
  what(?:'s|'ve|'re)?(?! ${YOU} (?:just )?(?:said|say|have said))|wat|wot|which|when(?:'s)?
  |where(?:'s)?|who(?:'s)?|why|how(?:'s)?|is|isn't|are|r|am i|will (?:an?|the|my|there)|was|were
  |does|has|(?:do|did|have|will|would|can|could|should|shall|may) (?:i|we|${YOU})`;

/** A question, other than a request that is only worded as one: "can I move it?" */
export function isInquiry(text: string): boolean {
  return QUESTION.test(text) && !/^(?:can|could|may) (?:i|we) /i.test(text);
}

/** Talk to or about the other person, which a to-do has none of. */
export const CHAT = anywhere`
  ${YOU}|your?s?|you'(?:re|ll|ve|d)|ur|yr|lol|lmao|(?:ha){2,}|(?:he){2,}|babe|dear|darling?|hun`;
