import { soundsLikeYes } from './claims.js';
import { sentencesOf } from './sentences.js';

const DECLINES = /\bi (?:can't|cannot|can only|don't (?:see|have))|\bi'm not able\b/i;

/** What is wrong with these words as the whole answer to a request for a change. */
export function dodgeIn(words: string): string | null {
  const isHonest =
    (words.includes('?') || DECLINES.test(words)) && !sentencesOf(words).some(soundsLikeYes);
  return isHonest
    ? null
    : 'They may want a change, and none was made. Call a tool, ask what you need to know, or say that you cannot.';
}
