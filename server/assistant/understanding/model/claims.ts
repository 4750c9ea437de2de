/**
 * Sentences in which a model says that something was, or will be, done. Only the app says that, from
 * the stored row, so these are removed even if true. What it looked up, or what others did, is no claim.
 */

const anyOf = (words: string): string => `(?:${words.trim().split(/,\s*/).join('|')})`;
const patterns = (...sources: string[]): RegExp[] => sources.map((each) => new RegExp(each, 'i'));

/** What is done to a list. Said with no subject, as in "Saved!", it can only be a confirmation. */
const FILED = anyOf(`
  added, saved, scheduled, rescheduled, updated, renamed, marked, ticked, crossed, checked off, removed,
  deleted, cancell?ed, paused, unpaused, resumed, snoozed, noted, logged, jotted, created, undone,
  unsubscribed, pencill?ed, queued, stored, recorded, captured, moved, pushed, bumped, shifted, switched,
  dropped, booked, forwarded, emailed, drafted, slotted, postponed, muted, silenced, scrapped, axed,
  locked in, turned (?:\\w+ )?o(?:n|ff), taken care of`);
/** Any past tense. These are everyday words, so they count only with a subject that makes them ours. */
const DID = anyOf(`
  \\w+[^e\\W]ed, set, written, wrote, put, sent, undid, forgotten, stuck, split, broken, let \\w+ know,
  made(?! an? (?:mistake|mess)), (?:took|taken)(?! \\w+ (?:the )?wrong)`);
/** What an assistant can have done, or be about to do, by talking alone. All else is a claim. */
const TALKED = anyOf(`
  noticed, asked, mentioned, missed, wondered, figured, hoped, assumed, guessed, suggested, learned,
  remembered, liked, loved, wanted, talked, imagined, expected, reali[sz]ed, jumped, messed,
  looked, searched, counted, spotted, confused, mixed, doubted, checked(?![^.]* off\\b)`);
const TALK = anyOf(`
  be (?:honest|blunt|brief|quick|real|straight|frank|clear|here|around|rooting|cheering), admit, say, bet, guess, wait, spare, need,
  keep (?:it|this) (?:short|simple|brief|quick), take (?:it|that|the win|your word)(?! off), stop you,
  leave you to, push back (?:a|on), let you (?:go|rest|sleep|get), give you (?:that|credit|one), help,
  put it (?:another|this) way, go first, explain, assume, believe, trust, never judge, not pretend,
  see, look, never know, take your point`);
const RETURN = anyOf(`
  remind, ping, nudge, text, check, follow up, circle back, revisit, come back, pick \\w+ (?:back )?up`);
const DOING = anyOf(`
  setting, adding, saving, scheduling, rescheduling, moving, pushing, bumping, marking, removing,
  deleting, dropping, cancell?ing, pausing, snoozing, sending, updating, reminding, putting, crossing,
  switching, noting, logging`);
const ASIDE = `(?:${anyOf(`
  just, now, already, also, all, both, definitely, totally, officially, successfully, gone ahead and,
  went ahead and, go ahead and, be sure to`)} )*`;
const THING =
  '(?:reminder|task|alarm|alert|timer|event|note|check-?in|nudge|ping|follow-?up|mode|quiet hour|time ?zone)s?';
const IS = "(?:\\b(?:is|are|was|were|been|be|got)|'s|'re)";
const MOMENT = '(?:\\d[\\d:]* ?(?:[ap]m)?|noon|tonight|tomorrow|\\w+day)';
const ASSENT = anyOf(`
  ok(?:ay)?, sure(?: thing)?, great, alright, yep, yes, got it, gotcha, no problem, no worries, of course,
  absolutely, you got it, you bet, can do, roger(?: that)?, perfect, cool, sounds good`);
const OPENING = `(?:^|[,;:] | - )(?:${ASSENT}\\W+)*`;
const STOPS = '(?= ?(?:[.!,:;-]|$))';

const BY_US = patterns(
  `\\bi(?:'ve| have)? ${ASIDE}(?!${TALKED}\\b)${DID}\\b`,
  `\\bwe(?:'ve| have)? ${ASIDE}(?:${FILED}|set)\\b`,
  `\\b(?:i(?:'ll| will| shall|'m going to|'m gonna| am going to)|let me(?! know| guess| ask| get this)) (?!${ASIDE}${TALK}\\b)`,
  `\\bwe(?:'ll| will) ${ASIDE}(?:${RETURN}|move|push|drop|set|add|schedule)\\b`,
  `\\b(?:i|we) won't (?!lie|pretend|judge|sugarcoat|lecture|argue|know)`,
  `\\b(?:i'm|i am|we're) ${ASIDE}(?:${DOING}|on it)\\b`,
  `\\bi(?:'ve)? (?:got|have) (?:you|it|that|this|them|an? ${THING})(?: \\w+)? (?:down|covered|on|in|for|set|${FILED})\\b`,
);

const BY_NOBODY = patterns(
  `${IS} ${ASIDE}(?:${FILED}(?! on you| solid| up\\b| from \\d| until| all )|set(?! in| on| up for success)|(?:sent|sorted|handled|cleared|gone)${STOPS})\\b`,
  `${IS} ${ASIDE}(?:on|off|in) (?:your|the|my) (?:list|calendar|books|radar|system|schedule)\\b`,
  `${IS} ${ASIDE}(?:off your plate|down for ${MOMENT}|in \\w+ mode|good to go for)\\b`,
  `\\b${THING} ${ASIDE}(?:${DID}|coming|incoming|will|goes off|activated|confirmed|o(?:n|ff)${STOPS})\\b`,
  `\\b${THING}(?: is| are|'s) ${ASIDE}(?:${DID}|(?:on|off|in|back|up)${STOPS}|o(?:n|ff) (?:until|for|again)|live|active|ready|gone|a go)\\b`,
  `(?:${IS} now (?:due|at|on|in|for|every|off)|\\bnow (?:repeats|comes|goes|runs)|^new (?:time|date|day|${THING})|\\blist is (?:now )?(?:clear|empty) now)\\b`,
  `\\b(?:no (?:more (?:\\w+ )?(?:${THING}|texts)|(?:check-?ins|nudges|texts) (?:this|until|on|for))|(?:email|invite|message) (?:sent|went out|is on its way))\\b`,
  `${OPENING}${ASIDE}(?:${FILED}(?! (?:house|mountains|the ball|plans))|set for|all set|will ${RETURN}|got \\w+ ${FILED})\\b`,
  `${OPENING}(?:(?:all )?done(?: and (?:done|dusted))?|sent|sorted|handled|gone|set|will do|on it)${STOPS}`,
  `${OPENING}(?:${DOING}|changed|cleared|skipped|scratched|sent) (?:it|that|this|them|those|your?|an? ${THING})\\b(?!.* (?:is|was|can|would|might|helps?)\\b)`,
  `^\\W*${ASSENT}\\W+(?:at |for )?${MOMENT}${STOPS}`,
  `\\b(?:you(?:'ll| will) (?:(?:get|receive|see) (?:an?|my|the|your) (?:\\w+ )?(?:${THING}|text|heads)|be reminded|hear from me)|(?:expect|look (?:out )?for|watch for|count on) (?:an?|my) (?:text|${THING}))\\b`,
  `\\b(?:${MOMENT} it is|(?:talk|speak|see you|catch you)(?: to you)? (?:at \\d|in \\d|then))`,
  `\\b(?:consider (?:it|that|them|this|yourself) (?:done|reminded|gone|${DID})|(?:it|that)(?:'s| is) ${ASIDE}done${STOPS}|leave it (?:with|to) me|off (?:your|the) list${STOPS})`,
);

/** "Should I move it?" and "tell me a time and I'll set it" claim nothing: they wait for the user. */
const OFFERS = patterns(
  "^(?:(?:do you )?want|would|(?:should|shall|can|could|may) (?:i|we|you)|did|what|when|which|how)\\b(?:(?!i've|i have).)*\\?$",
  "^(?:just |or )?(?:tell me|give me|send me|text me|say|name|pick|let me know)\\b.*\\b(?:and|then|so) (?:i|we)(?:'ll| will)\\b",
  "^(?:if|once|when) you(?:'d)? (?:want|like|tell me|give me|pick|say|name|send me)\\b.*\\bi(?:'ll| will)\\b",
);

/** "Once it's sent", "nothing is saved" and "Dana says it was moved" do not say that it is. */
const UNASSERTED =
  /\b(?:once|when|after|until(?= (?:it|that|the|you))|before|if|whether|as soon as|nothing|none|no (?:\w+ ){1,2}(?=was|were|has|have)|(?<!\b(?:i|you|we|app|list) )(?:says|wrote|writes)|(?:can|could|should|might|to)(?= be ))\b[^,;:.!]*/gi;
const CLOSING_QUESTION = /(?:^|[,;:] | - )(?:(?![,;:] | - ).)*\?$/;

export function isClaim(sentence: string): boolean {
  const words = sentence.trim().replace(/^\W+/, '');
  if (OFFERS.some((offer) => offer.test(words))) return false;
  const asserted = words.replace(CLOSING_QUESTION, '').replace(UNASSERTED, '~');
  return (
    BY_US.some((claim) => claim.test(words)) || BY_NOBODY.some((claim) => claim.test(asserted))
  );
}

const AGREES = new RegExp(`^\\W*${ASSENT}\\b`, 'i');

/** Harmless in a chat, but to someone who has just asked for a change it means "done". */
export function soundsLikeYes(sentence: string): boolean {
  return AGREES.test(sentence);
}
