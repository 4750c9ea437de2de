import type { Ask } from '../../conversations/pending-question.js';
import { countSegments } from '../../language/segments.js';
import { checkOutput, withoutQuotes } from '../understanding/model/output-check.js';
import { sentencesOf } from '../understanding/model/sentences.js';

export interface Template {
  body: string;
  ask: Ask;
  /** Of the tasks that the draft names, in order. */
  titles: string[];
  /** Our recent texts to this user. */
  recent: string[];
}

const MOST_SEGMENTS = 2;
/** "Did 1 and 3" needs the numbers, and an appointment needs its time. */
const NUMBERED_ROW = /^\d+\. \w+/gm;
const CLOCK_TIME = /\d+:\d\d [AP]M/g;
const COUNTDOWN = /\d+ days? left|due today/g;

/** What the question must sound like, since the stored prompt decides what a "yes" then does. */
const QUESTIONS: Partial<Record<Ask, (question: string) => boolean>> = {
  // Titles read as "it" here, so "did you it?" is "did you call the bank?".
  done: (question) =>
    /\b(?:done|finish(?:ed)?|complete[d]?|get (?:to|around to|a chance)|manage[d]?|happen(?:ed)?|taken care|sorted|handled|did you it)\b/i.test(
      question,
    ) &&
    !/\b(?:will|would|can you|could|going to|gonna|want|ready|when|what|which|why|how|not|still|or)\b|n't\b/i.test(
      question,
    ),
  start: (question) =>
    /\b(?:start|begin|dive in|crack|minutes?|give it a|up for)\b/i.test(question) &&
    !/\b(?:did|have you|when|what|which)\b/i.test(question),
  pick: (question) => /\b(?:what|which|one thing)\b/i.test(question),
  step: (question) => /\b(?:what|which)\b.*\bstep\b/i.test(question),
  tactic: (question) => /\b(?:(?:two|2)[- ]minutes?|first step)\b/i.test(question),
};

/** The model's version of an unprompted text, if it carries the draft's facts and no others. */
export function acceptRewrite(raw: string, draft: Template): string | null {
  const quotable = draft.titles;
  const checked = checkOutput(raw, { longest: MOST_SEGMENTS * 153, quotable });
  if ('fault' in checked) return null;
  const { text } = checked;

  const own = withoutQuotes(text, { quotable });
  const questions = sentencesOf(own).filter((sentence) => sentence.includes('?'));
  const asksTheSame =
    questions.length === 1 && questions.every(QUESTIONS[draft.ask] ?? (() => false));
  const known = new Set(timesAndNumbers(draft.body));
  const isFaithful =
    namesInOrder(text, draft.titles) &&
    timesAndNumbers(own).every((fact) => known.has(fact)) &&
    [NUMBERED_ROW, CLOCK_TIME, COUNTDOWN].every((fact) => keepsEach(fact, draft.body, text));
  const isFresh = !draft.recent.includes(text);
  const costsNoMore = countSegments(text) <= countSegments(draft.body);
  return asksTheSame && isFaithful && isFresh && costsNoMore ? text : null;
}

function namesInOrder(text: string, titles: readonly string[]): boolean {
  const places = titles.map((title) => text.toLowerCase().indexOf(title.toLowerCase()));
  return places.every((place, index) => place >= (places[index - 1] ?? 0));
}

function keepsEach(pattern: RegExp, draft: string, text: string): boolean {
  const squeeze = (words: string): string => words.toLowerCase().replace(/:00|\s/g, '');
  return (draft.match(pattern) ?? []).every((fact) => squeeze(text).includes(squeeze(fact)));
}

function timesAndNumbers(text: string): string[] {
  const facts = text.match(
    /\d+(?::\d+)?|\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b/gi,
  );
  return (facts ?? []).map((fact) =>
    /^\d/.test(fact) ? fact.replace(':00', '') : fact.slice(0, 3).toLowerCase(),
  );
}
