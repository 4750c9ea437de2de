import { wordsOf } from '../normalise.js';
import { opening, part, whole } from '../pattern.js';
import { perhaps, surely, type Clause, type Finding } from '../rule.js';
import { readPointer } from '../target.js';
import { readWholeTime } from '../../time/find-times.js';
import { QUESTION } from '../vocabulary.js';

const MAX_ANSWER_WORDS = 14;

const YES = part`
  y|ye+s+|yea+h*|yea?p+|yepp?ers|yup+|ya+h?|yeh|aye|yas+|si|okey|okie|yessir|affirmative|mhm+
  |uhhuh`;
const NO = part`n|no+|nope+|nah+|naw|nay|nada|negative|negatory|nuh|noway|nein`;
const TRUE = part`true|truth|correct|accurate|agreed?|confirm(?:ed)?|factual|valid`;
const FALSE = part`
  false|untrue|incorrect|wrong|inaccurate|disagree|invalid|erroneous|mistaken|lie|falsehood`;

const IS_YES = whole`${YES}`;
const IS_NO = whole`${NO}`;
const IS_TRUE = whole`${TRUE}`;
const IS_FALSE = whole`${FALSE}`;
const IS_APPROVING = whole`
  right|sure|surely|absolutely|definitely|certainly|indeed|exactly|totally|precisely|positive
  |obviously|course|undoubtedly|gladly|fact|great|awesome|perfect|good|fine|works|approved?
  |accept(?:ed)?`;
const IS_NEGATING = whole`not|never|(?:is|was|do|does|did|ai|ca|would|wo|have)nt|cannot`;
/** Words that carry no meaning of their own in an answer. */
const IS_GLUE = whole`
  i|im|id|ill|ive|it|its|that|thats|thatd|thatll|this|you|youre|u|is|are|am|was|be|would|will|do
  |does|did|have|has|a|an|the|my|me|to|of|for|so|as|at|all|and|with|on|one|think|believe|say|said
  |guess|answer|response|statement|just|what|very|really|quite|most|completely|actually|ok|okay
  |oh|well|please|pls|plz|thanks|thank|thx|ty|sir|maam|thing|way|case|seems?|appears?|sounds?|looks|hell|heck
  |100|percent|go|ahead|send|afraid|want|wanted|meant|mean|much|sorry|gotta|going|vote|reply`;

const LATELY = part`
  just now|already|earlier(?: today)?|this morning|yesterday|last night|finally|\w+ \w+ ago`;
const SET_YES = whole`
  (?:(?:ok(?:ay)?|${YES}|sure|please)[ ,.!]{1,3}){0,3}
  (?:(?:let's |just )?do (?:it|that)|go (?:ahead|for it)|send(?: it)?|please do
  |i (?:did|have|do|am)|i (?:think|guess|believe|suppose) so|why not|you (?:got it|bet|betcha)
  |uh[- ]?huh|mm[- ]?hm+|10-4|no doubt|without a doubt|by all means|bingo|spot on|all right
  |that(?:'s| is) (?:the case|so)|(?:that )?checks out|okey[- ]?dokey|deal|it is(?: so)?
  |that's it|ok(?:ay)? please)(?:,? (?:please|thanks))?`;
const YES_IT_IS_DONE = whole`
  ${YES}[ ,.!]{1,3}(?:(?:i did|(?:it's |that's )?(?:all (?:set|good)|in the mail)|it went out
  |(?:it's|it is|it was|they're) (?:sent|paid|in|out|booked|mailed|submitted))(?: ${LATELY})?
  |${LATELY})(?:,? thanks)?`;
const SET_NO = whole`
  (?:i'll |i will |i |hard )?pass|uh[- ]?uh|never ?mind|nvm|(?:i'd )?rather not|leave it|keep it
  |not a chance|i doubt it|${NO},? (?:leave|keep) it`;
const UNSURE = whole`
  .*\b(?:not (?:\w+ )?sure|no (?:idea|clue)|don't know|not (?:so |very )?(?:good|great|fine)
  |(?:i'm|i am|you're|you are) (?:good|fine|great|awesome|not ok(?:ay)?))`;

function polarity(words: string[]): 'yes' | 'no' | null {
  const has = (kind: RegExp): boolean => words.some((word) => kind.test(word));
  if (has(IS_NO)) return 'no';
  const deniesFalsehood = (word: string, index: number): boolean =>
    IS_FALSE.test(word) && IS_NEGATING.test(words[index - 1] ?? '');
  if (words.some(deniesFalsehood)) return 'yes';
  if (has(IS_FALSE) || has(IS_NEGATING)) return 'no';
  return has(IS_YES) || has(IS_TRUE) || has(IS_APPROVING) ? 'yes' : null;
}

/** A text made of nothing but agreement or refusal: "yep", "that's not right". */
export function yesOrNo({ full, asks }: Clause): Finding | null {
  if (asks || UNSURE.test(full)) return null;
  if (SET_YES.test(full) || YES_IT_IS_DONE.test(full)) return surely({ intent: 'yes' });
  if (SET_NO.test(full)) return surely({ intent: 'no' });
  if (/^(?:is|was|are|am|do|did|what) (?:i|it|that|this|you|the)\b(?! (?:just )?said)/i.test(full))
    return null;
  const words = wordsOf(full);
  const kinds = [IS_GLUE, IS_YES, IS_NO, IS_TRUE, IS_FALSE, IS_APPROVING, IS_NEGATING];
  const intent = words.every((word) => kinds.some((kind) => kind.test(word))) && polarity(words);
  return intent ? surely({ intent }) : null;
}

/** The "no" of "I have no time". */
const NO_SOMETHING = /(?<=\w )no (?!on\b|to\b|for\b|from\b|as\b|is\b)(?=\w)/gi;
const REQUEST = opening`tell|give|spell|define|translate|say|i (?:want|need)`;

/** A yes or a no among other words, once no other rule has found a request in them. */
export function looseAnswer({ full, text, asks }: Clause): Finding | null {
  const words = wordsOf(full);
  const isQuestion = asks || QUESTION.test(text) || REQUEST.test(text);
  if (isQuestion || UNSURE.test(full) || words.length > MAX_ANSWER_WORDS) return null;
  const isVerdict = (word: string): boolean =>
    word.length > 1 && [IS_YES, IS_NO, IS_TRUE, IS_FALSE].some((kind) => kind.test(word));
  if (!wordsOf(full.replace(NO_SOMETHING, '')).some(isVerdict)) return null;
  const intent = IS_YES.test(words[0] ?? '') ? 'yes' : polarity(words);
  return intent && perhaps({ intent });
}

const SUGGESTING = opening`
  (?:how|what) about|maybe|say|do|try|probably|just|i'll (?:do|take|go with)`;

/** Nobody answers "20" to mean eight in the evening. */
const LENGTH_OF_TIME = whole`
  15|20|25|30|40|45|60|90|(?:\d+|an?|one|two|five|ten|half an?) ?(?:m|mins?|minutes?|h|hrs?|hours?)`;

/** "2", "the first one", "both", "3pm": an answer to a question of ours, if we asked one. */
export function pointOrTime({ text, moment }: Clause): Finding | null {
  const words = text
    .replace(SUGGESTING, '')
    .replace(/ (?:works(?: better)?|(?:is|would be) (?:good|fine|better|best)|then)$/i, '');
  const target = words ? readPointer(words) : null;
  const when = readWholeTime(LENGTH_OF_TIME.test(words) ? `in ${words}` : words, moment);
  if (target && (target.by === 'numbers' || target.by === 'all')) {
    return { ...surely({ intent: 'choice', target }), when: /^\d+$/.test(words) ? when : null };
  }
  return when && { ...surely({ intent: 'time_only', when }), when };
}
