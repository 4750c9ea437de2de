import { MAX_TEXT_LENGTH } from '../../language/segments.js';
import type { Speaker } from '../../language/wording/speaker.js';
import type { Outcome } from '../commands/command.js';
import { sentencesOf } from '../understanding/model/sentences.js';
import { wordReply, type Reply } from './word-reply.js';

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
): Reply {
  const ours = wordReply(outcomes, speaker);
  if (!words) return ours;
  if (outcomes.length === 0) {
    const { text: body, taskIds, awaitsChange } = words;
    const isOpenEnded = body.includes('?');
    return { ...ours, body, prompt: { ask: null, taskIds, listed: [], isOpenEnded, awaitsChange } };
  }

  const weAsk = Boolean(ours.prompt?.ask);
  const kept = sentencesOf(words.text).filter((sentence) => !weAsk || !sentence.includes('?'));
  const addition = kept.join('').trim();
  const body = weAsk ? `${addition}\n${ours.body}` : `${ours.body}\n${addition}`;
  if (!addition || body.length > MAX_TEXT_LENGTH) return ours;
  if (!addition.includes('?')) return { ...ours, body };
  return {
    ...ours,
    body,
    prompt: { taskIds: [], listed: [], ...ours.prompt, ask: null, isOpenEnded: true },
  };
}
