import { adding, draftAll, draftOne, type Drafted } from '../draft.js';
import { whenIn } from '../mentions.js';
import { core, wordsOf } from '../normalise.js';
import { anywhere, capture, closing, opening, part, peel, whole } from '../pattern.js';
import { perhaps, type Clause, type Finding } from '../rule.js';
import type { Moment } from '../../time/when.js';
import { OBLIGATION } from '../title.js';
import {
  ACTION_VERB,
  CHAT,
  ERRAND_VERB,
  isInquiry,
  I_AM,
  IT,
  LIST,
  OPENS_WITH_ACTION,
  QUESTION,
  TO_DO,
} from '../vocabulary.js';

const MAX_BARE_WORDS = 12;
const MAX_EVENT_WORDS = 7;

const PUT = part`
  add|put|include|place|insert|append|stick|throw|pop|enter|save
  |(?:write|jot|note|mark)(?: down)?`;
const ONTO = part`(?:down )?(?:to|on|onto|in|into|on to)`;
const PLACE = part`${LIST}|(?:my|the) (?:calendar|schedule|agenda)`;
const WISH = part`(?:i (?:need|want|have|would like)|i'd like) to|help me|just`;
const ONTO_LIST = [
  whole`(?:${WISH} )?${PUT} ${ONTO} (?:${PLACE})[:,]? (?:to |that )?(.+)`,
  whole`(.+?),? (?:so |and )?(?:please |can you )?${PUT} ${IT} ${ONTO} (?:${PLACE})`,
  whole`(?:${WISH} )?${PUT} (.+?) ${ONTO} (?:${PLACE})(?: for me)?( .+)?`,
  whole`(?:on|to|in) (?:${PLACE}),? (?:please |i need |can you )?(?:${PUT}|.{1,20} ${PUT}) (.+)`,
  whole`(?:on|to) (?:${PLACE}),? i (?:need|want) (.+) added`,
  whole`(?:i (?:need|want|would like) |i'd like |make sure (?:that )?)(.+?) (?:to be |is |gets )?
    (?:put|added|placed|included) ${ONTO} (?:${PLACE})`,
  whole`(?:make sure (?:that )?)(.+?) is ${ONTO} (?:${PLACE})`,
  whole`(.+?) (?:needs? to|should|has to|must) (?:be|go)(?: put| added)? ${ONTO} (?:${PLACE})`,
  whole`(?:update|amend) (?:${PLACE}) (?:with|to include|by adding) (.+)`,
  whole`
    (?:(?:add|create|new)(?: an?)?(?: new)? )(?:task|${TO_DO})(?:[:,-]| to| for| called)? ?(.*)`,
  whole`(?:${TO_DO}|tasks?|add) ?[:-] ?(.+)|todo (?!list)(.+)`,
];
const BARE_ADD = whole`add (?!up\b|\d+ (?:and|to|plus) \d)(.+)`;

const MUST = opening`${OBLIGATION}`;
const ERRAND = opening`${ERRAND_VERB}`;
/** What follows "I need to" in a question or in chat, rather than in a plan. */
const NOT_A_DEED = opening`
  know|hear|understand|find out|figure out (?:how|what)|learn (?:how|what)|say|admit
  |be(?! (?:at|in|on|there|home|up|ready)\b)|been|have|feel|see (?:if|what|how)|convert|think
  |vent|stop|wait|try|go$|go now|run$|i|we|not|\w+ (?:it|that)`;
/** Things that people ask a voice assistant for. */
const FOR_A_SPEAKER = anywhere`
  (?:tell|give|call|text|show|make|ring|send) me|weather|forecast|traffic|songs?|track|jokes?
  |recipes?|coin|dice|die|calories|heads|tails|mpg|reviews|definition|spelling|exchange rate
  |facts?|how|what`;
const EMAIL_TO_SEND = whole`
  (?:e-?mail|send|write|draft) .*(?:@|\bsaying\b|\be-?mail to\b).*|e-?mail .+(?: that |:).+`;
const SECOND_SENTENCE = /\.\.|[?!] |(?<!\b(?:dr|mr|mrs|ms|st|[ap]\.?m))\. ./i;
/** After "buy soap and", these are things to buy unless an object follows: "water the plants". */
const ALSO_A_NOUN = part`
  (?:water|phone|iron|file|mop|vacuum|drink|brush|wrap|ring|lock|shower|post|ship) (?!the|my
  |an?\b)`;
const NEXT_ACTION = new RegExp(
  part`
    (?:,? (?:and then|and also|and|then|&) |[,;] ?)(?!${ALSO_A_NOUN})
    (?=(?:${OBLIGATION} )?${ACTION_VERB} (?!and\b|or\b))`,
  'i',
);
const REFERS_BACK = anywhere`it|them|(?:that|this|those|these)$`;
const TIME_THEN_SUBJECT = whole`(.{3,30}?),? (i(?:'ve)? .+)`;
/** "I'm so tired but", before "I need to…". */
const ASIDE = opening`${I_AM} [\w ]{1,30}?,? (?:but|and|so)(?= i )`;

const EVENT = anywhere`
  appointment|appt|apt|meeting|dentist|doctor(?:'s)?|dr|vet|therapy|therapist|physio|interview
  |class|lecture|lesson|exam|test|quiz|flight|train|haircut|lunch|dinner|brunch|coffee|party
  |practice|gym|yoga|game|concert|call|shift|session|check-?up|birthday|wedding|presentation
  |stand-?up|pickup|meds`;
const HAVE = opening`i(?: have|'ve got| have got| got)(?! to\b)`;
const DUE = whole`(?:.{1,80} )(?:due|deadline)(?: .{1,60})?`;
const SENTENCE_WORD = anywhere`
  i|i'(?:m|ll|ve|d)|we|he|she|they|it|it's|am|are|was|were|will|not|no|don't|can't|won't|had|went
  |if`;
const FEELING = anywhere`
  tired|sad|happy|bored|stressed|anxious|exhausted|sucks|hate|love|feel(?:ing)?|nothing|idk|dunno
  |maybe|whatever|hmm+|meh|ugh+|wow|good|great|bad|fine|is|done|too`;
const ANSWER_LEAD = opening`
  probably|maybe|i guess|i think|i(?:'ll| will| want to| wanna| plan to)|i'm (?:going to|gonna)
  |gonna|just`;
const HEDGE = closing`i guess|i think|probably`;

/** Splits "call mom, pay rent and book the dentist" wherever a part has a verb of its own. */
function draftEach(phrase: string, moment: Moment, given = ''): Drafted[] {
  const parts = phrase.split(NEXT_ACTION);
  const standsAlone = (one: string): boolean => wordsOf(one).length > 1 && !REFERS_BACK.test(one);
  return (parts.every(standsAlone) ? parts : [phrase]).flatMap((one) =>
    draftAll(one, moment, { given: whenIn(one, moment)?.namesDay ? '' : given }),
  );
}

function isChat({ text, asks }: Clause): boolean {
  return asks || CHAT.test(text) || SECOND_SENTENCE.test(text) || QUESTION.test(text);
}

/** "Add X to my list", "todo: X". */
export function listAddition({ text, moment }: Clause): Finding | null {
  if (isInquiry(text)) return null;
  const request = text.replace(/^(?:can|could) (?:i|we) /i, '');
  const words =
    capture(request, ...ONTO_LIST) ?? (CHAT.test(text) ? null : capture(text, BARE_ADD));
  return words === null ? null : adding(draftEach(words, moment));
}

/** "I need to…", "tomorrow I gotta…". */
export function obligation(clause: Clause): Finding | null {
  const { moment } = clause;
  const text = clause.text.replace(ASIDE, '');
  const [, given = '', rest = text] = TIME_THEN_SUBJECT.exec(text) ?? [];
  const isTimed = given !== '' && draftOne(given, moment).draft.title === '';
  const sentence = isTimed ? rest : text;
  if (!MUST.test(sentence) || isChat(clause)) return null;
  const deed = sentence.replace(MUST, '');
  if (wordsOf(deed).length === 0 || NOT_A_DEED.test(deed) || FOR_A_SPEAKER.test(deed)) return null;
  const isKnown = OPENS_WITH_ACTION.test(deed);
  if (!isKnown && !/^i/i.test(sentence)) return null;
  return adding(draftEach(deed, moment, isTimed ? given : ''), isKnown);
}

/** "Buy milk", "call mom at 5". A vaguer verb needs a time, and is then only a guess. */
export function bareErrand(clause: Clause): Finding | null {
  const { text, moment } = clause;
  if (isChat(clause) || FOR_A_SPEAKER.test(text) || EMAIL_TO_SEND.test(text)) return null;
  if (SENTENCE_WORD.test(text) || wordsOf(text).length < 2) return null;
  const drafts = draftEach(text, moment);
  const isShort = drafts.every(({ draft }) => wordsOf(draft.title).length <= MAX_BARE_WORDS);
  const title = drafts[0]?.draft.title ?? '';
  if (!isShort || !OPENS_WITH_ACTION.test(title)) return null;
  if (ERRAND.test(title)) return adding(drafts);
  return drafts[0]?.when && wordsOf(title).length > 1 ? adding(drafts, false) : null;
}

/** "Dentist Thursday at 3", "I have a meeting at 2", "essay due Friday". */
export function datedEvent(clause: Clause): Finding | null {
  const { text, moment } = clause;
  if (isChat(clause) || !(EVENT.test(text) || DUE.test(text) || HAVE.test(text))) return null;
  const drafts = draftAll(text, moment);
  const { draft, when } = drafts[0] ?? {};
  if (!draft?.title || !when || SENTENCE_WORD.test(draft.title)) return null;
  if (wordsOf(draft.title).length > MAX_EVENT_WORDS || FEELING.test(draft.title)) return null;
  const isNamed = EVENT.test(text) || DUE.test(text);
  return isNamed || when.time ? adding(drafts, isNamed) : null;
}

/** Whatever no rule has read, with a draft if the words could answer "what's the one thing?". */
export function unread(clause: Clause): Finding {
  const words = peel(core(clause.text), ANSWER_LEAD, HEDGE);
  const { draft } = draftOne(words, clause.moment);
  const length = wordsOf(draft.title).length;
  const isTalk =
    !OPENS_WITH_ACTION.test(words) && (SENTENCE_WORD.test(draft.title) || FEELING.test(words));
  const isTask = length > 0 && length <= MAX_BARE_WORDS && !isTalk && !isChat(clause);
  return perhaps({ intent: 'other', draft: isTask && !/^\w+ me\b/i.test(words) ? draft : null });
}
