import { wordsOf } from '../../../language/patterns/normalise.js';
import { anywhere, part, whole } from '../../../language/patterns/pattern.js';
import type { Clause } from '../../../language/patterns/rule.js';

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

const KINDS = [IS_GLUE, IS_YES, IS_NO, IS_TRUE, IS_FALSE, IS_APPROVING, IS_NEGATING];
const NO_ANSWER = anywhere`not (?:\w+ )?(?:sure|good|great|fine)|(?:i'm|i am|you're|you are) (?:good|fine|great|awesome|not)
  |^(?:is|was|are|am|do|did|what) (?:i|it|that|this|you|the)(?! (?:just )?said)`;

/** A text made of nothing but agreement or refusal: "yep", "that's not right". */
export function yesOrNo({ full, asks }: Clause): 'yes' | 'no' | null {
  const words = wordsOf(full);
  if (asks || NO_ANSWER.test(full) || !words.every((word) => KINDS.some((kind) => kind.test(word))))
    return null;
  const has = (kind: RegExp): boolean => words.some((word) => kind.test(word));
  if (has(IS_NO)) return 'no';
  if (has(IS_FALSE) || has(IS_NEGATING))
    return /(?:not|n't) (?:false|wrong|untrue|incorrect)/i.test(full) ? 'yes' : 'no';
  return has(IS_YES) || has(IS_TRUE) || has(IS_APPROVING) ? 'yes' : null;
}
