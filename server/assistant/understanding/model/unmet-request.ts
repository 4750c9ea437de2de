import { soundsLikeYes } from './claims.js';
import { sentencesOf } from './sentences.js';

/** For a text that asked for a change, when none was made. */

const DECLINES = /\bi (?:can't|cannot|can only|don't (?:see|have|know))|\bi'm not (?:able|sure)\b/i;
/** It is how a finished job is handed over, and asks for nothing that the job needs. */
const SIGNS_OFF =
  /\b(?:(?:any|some)thing else|what else|what's next|sounds? good|ok(?:ay)?|alright|deal|cool|good)\W*\?/i;
const ONLY_ASKS =
  /^(?:wh(?:at|en|ich|o|ere)|how|do|did|is|are|would|should|shall|can|could|want)\b[^;:!]*\?\s*$/i;

function asks(sentence: string): boolean {
  return sentence.includes('?') && !SIGNS_OFF.test(sentence);
}

/** What is wrong with these words as the whole answer. */
export function dodgeIn(words: string): string | null {
  const sentences = sentencesOf(words);
  const isHonest = (sentences.some(asks) || DECLINES.test(words)) && !sentences.some(soundsLikeYes);
  return isHonest
    ? null
    : 'They may want a change, and none was made. Call a tool, ask what you need to know, or say that you cannot.';
}

/** A bare question or refusal has no room for a promise that our check missed. */
export function mayHideClaim(words: string): boolean {
  return !sentencesOf(words).every(
    (each) => ONLY_ASKS.test(each) || DECLINES.exec(each)?.index === 0,
  );
}
