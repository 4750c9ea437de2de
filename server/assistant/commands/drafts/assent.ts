import { part, whole } from '../../../language/patterns/pattern.js';
import { PLEASE, THANKS } from '../../../language/patterns/vocabulary.js';

/** `send` names the deed. `yes` could be the answer to anything. */
type Assent = 'send' | 'yes';

const YES = part`y|ye[sp]|yeah?|yup|yes+`;
const PRAISE = part`
  (?:(?:that |it )?(?:looks|sounds) |that's |it's |all )?(?:good|great|perfect|fine)|lgtm`;
const LEAD = part`${YES}|${PRAISE}|ok(?:ay)?|k|sure|alright|go ahead(?: and)?|just|now|${PLEASE}`;
export const THE_DRAFT = part`
  (?:the|that|this|my) (?:draft|e ?mail|invite|invitation|message)`;
const SEND = part`send(?: ?it| that| this| ${THE_DRAFT}| e ?mail| away)?(?: off| out| again)?`;
const TAIL = part`now|to (?:her|him|them)|as is|as it is|${PLEASE}|${THANKS}`;

const SENDS = whole`(?:${LEAD} ){0,4}${SEND}(?: ${TAIL}){0,3}`;
const SAYS_YES = whole`${YES}(?: ${PLEASE}| ${THANKS})?`;
/** Any other mark could change the sense: "send?", "send ❌". */
const HARMLESS_MARKS = /[\s.,!"'“”-]+|[👍✅🙏]|\p{Emoji_Modifier}|\ufe0f/gu;

/** The whole text must be the approval. One more word, and it is something else. */
export function assentIn(text: string): Assent | null {
  const words = text
    .replace(/(?<=\w)['’](?=\w)/g, '')
    .replace(HARMLESS_MARKS, ' ')
    .replace(/ +/g, ' ')
    .trim();
  if (SENDS.test(words)) return 'send';
  return SAYS_YES.test(words) ? 'yes' : null;
}
