import { countSegments, cutToLength } from '../segments.js';

const MOST_SEGMENTS = 6;
/** What they hold in GSM-7. */
const MOST_CHARACTERS = MOST_SEGMENTS * 153;
const STEP = 20;
const LAST_QUESTION = /(?<=^|\n|[.!?] )(?:[^\n.!?]|[.!?](?! )){1,160}\?(?: [^\n?]{1,60})?$/;

export function fitsAReply(body: string): boolean {
  return body.length <= MOST_CHARACTERS && countSegments(body) <= MOST_SEGMENTS;
}

/** Its start, a link to the whole of it, and the question that it ends on. */
export function cutReply(body: string, link: string): string {
  const question = LAST_QUESTION.exec(body)?.[0] ?? '';
  const rest = body.slice(0, body.length - question.length).trimEnd();
  const ending = `...\nThe rest is at ${link}\n${question}`.trimEnd();
  for (let length = MOST_CHARACTERS; length > 0; length -= STEP) {
    const cut = cutToLength(rest, length).replace(/\s+\S{0,30}$/, '') + ending;
    if (fitsAReply(cut)) return cut;
  }
  return ending;
}
