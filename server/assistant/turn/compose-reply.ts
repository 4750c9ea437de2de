import { MAX_TEXT_LENGTH, toPlainPunctuation } from '../../language/segments.js';
import { paragraph } from '../../language/wording/phrasing.js';
import type { Speaker } from '../../language/wording/speaker.js';
import type { Outcome } from '../commands/command.js';
import { withWholeTitles, type Question } from '../commands/reply-part.js';
import { sentencesOf } from '../understanding/model/sentences.js';
import { partsOf, wordReply, type Reply } from './word-reply.js';

export interface ModelWords {
  text: string;
  /** The open tasks that it names, which a following "done" would mean. */
  taskIds: string[];
  /** It is about a change that was asked for and has not been made. */
  awaitsChange: boolean;
}

const WANTS_ANSWER = /\?|^(?:just )?(?:tell me|let me know|give me|text me)\b/i;

/** Our confirmation of what was stored goes whole, then a model's words, and one question at most. */
export function composeReply(
  outcomes: readonly Outcome[],
  words: ModelWords | null,
  speaker: Speaker,
): Reply {
  const ours = wordReply(outcomes, speaker);
  if (!words) return ours;
  const { text, taskIds, awaitsChange } = words;
  if (outcomes.length === 0) {
    const isOpenEnded = text.includes('?');
    const prompt = { ask: null, taskIds, listed: [], isOpenEnded, awaitsChange };
    return { ...ours, body: text, prompt };
  }

  const question = questionIn(ours.body, outcomes, speaker);
  const confirmation = paragraph(ours.body.replace(question?.text ?? '', ''));
  const sentences = sentencesOf(text);
  const modelAsks = sentences.some((sentence) => WANTS_ANSWER.test(sentence));
  const weAsk = question && (!modelAsks || !isOptional(question));
  const addition = sentences.filter((sentence) => !weAsk || !WANTS_ANSWER.test(sentence)).join('');
  const body = [confirmation, addition.trim(), weAsk && question.text].filter(Boolean).join('\n');
  if (!addition.trim() || body.length > MAX_TEXT_LENGTH) return ours;
  if (weAsk || !modelAsks) return { ...ours, body };

  const about = ours.prompt?.taskIds.length ? ours.prompt.taskIds : taskIds;
  const asked = { ask: null, taskIds: about, isOpenEnded: true, awaitsChange };
  return { ...ours, body, prompt: { listed: [], ...ours.prompt, ...asked } };
}

/** As it stands in the body. */
function questionIn(
  body: string,
  outcomes: readonly Outcome[],
  speaker: Speaker,
): Question | undefined {
  return partsOf(outcomes, withWholeTitles(speaker))
    .flatMap(({ question }) => question ?? [])
    .map((question) => ({ ...question, text: toPlainPunctuation(question.text) }))
    .findLast(({ text }) => text && body.includes(text));
}

/** Nothing waits on its answer, so a model's own question can take its place. */
function isOptional({ ask, pending }: Question): boolean {
  return !pending && (ask === null || ask === 'time' || ask === 'tactic');
}
