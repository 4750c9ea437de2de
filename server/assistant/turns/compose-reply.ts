import type { Worded } from '../../conversations/pending-question.js';
import { MAX_TEXT_LENGTH } from '../../language/segments.js';
import { sentencesOf } from '../model/sentences.js';
import type { Outcome } from '../outcome.js';
import type { Speaker } from '../../language/wording/speaker.js';
import { wordReply } from '../wording/word-reply.js';

export interface ModelWords {
  text: string;
  /** The open tasks that it names, which a following "done" would mean. */
  taskIds: string[];
  /** It is about a change that was asked for and has not been made. */
  awaitsChange: boolean;
}

/** Our confirmation of what was stored always goes whole. A model can only add to it. */
export function composeReply(
  outcomes: readonly Outcome[],
  words: ModelWords | null,
  speaker: Speaker,
): Worded {
  if (words && outcomes.length === 0) {
    const { text: body, taskIds, awaitsChange } = words;
    const isOpenEnded = body.includes('?');
    return { body, prompt: { ask: null, taskIds, listed: [], isOpenEnded, awaitsChange } };
  }
  const ours = wordReply([...outcomes], speaker);
  if (!words) return ours;

  const weAsk = Boolean(ours.prompt?.ask);
  const kept = sentencesOf(words.text).filter((sentence) => !weAsk || !sentence.includes('?'));
  const addition = kept.join('').trim();
  const body = weAsk ? `${addition}\n${ours.body}` : `${ours.body}\n${addition}`;
  if (!addition || body.length > MAX_TEXT_LENGTH) return ours;
  if (!addition.includes('?')) return { body, prompt: ours.prompt };
  return {
    body,
    prompt: { taskIds: [], listed: [], ...ours.prompt, ask: null, isOpenEnded: true },
  };
}
