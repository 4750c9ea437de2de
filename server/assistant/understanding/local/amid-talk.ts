import { namesClock, whenIn } from '../../../language/patterns/mentions.js';
import { anywhere, capture } from '../../../language/patterns/pattern.js';
import type { Meaning } from '../../../language/patterns/reading.js';
import { findTimes } from '../../../language/time/find-times.js';
import { A_GUESS } from '../../dialogue/call.js';
import type { TurnContext } from '../../dialogue/turn-context.js';

import { certainly, IT, moveTo } from '../rules/meaning.js';
import { sure } from '../rules/targets.js';
import { isToAPerson } from './addressee.js';
import { isTalk } from './labels.js';
import { textOf, type Part } from './split.js';
import { targeting } from './targets.js';
import { wordsOfText } from './task-words.js';

/** What may be wanted by a text in which the networks found only talk. */

const ASKS_FOR_MINUTES = /\b(?:gimme|give me) (\d{1,2})(?: ?min\w*\b|\W*$)/i;
const REASON_THEN_MINUTES = /^(?!.*\bremind).* first\W+(\d{1,2}) ?min\w*\W*$/i;
const NOT_YET_DONE = anywhere`
  almost|nearly|half\w*|tried|trying|meant|supposed|should|going to|gonna|forgot|used to|last (?:year|month|time)|ago|wish|if
  |(?:s?he|they|his|her|their)(?! \w+ly)|hate|dread\w*|thinking|started`;
const TAKES_IT_BACK = anywhere`not|never|\w+n'?t|un(?:check|tick|mark|paid|done)\w*|bounced|failed|too soon`;

/** Straight after "When should I remind you?", a text that ends in a clock time may well be the answer. */
export function timeAmidTalk(text: string, context: TurnContext): Meaning | null {
  const snooze = snoozeIn(text, ASKS_FOR_MINUTES, context);
  if (snooze) return snooze;
  const isAskingWhen = context.prompts[0]?.ask === 'time';
  // "Hour and a half from now" has dropped its article.
  const soon = isAskingWhen && /^hour\b/i.test(text) && whenIn(`in an ${text}`, context);
  if (soon) return { ...certainly(moveTo(soon)), when: soon, words: text };
  const last = isAskingWhen ? findTimes(text, context).at(-1) : undefined;
  if (!last || !namesClock(text, last) || last.when.isPast) return null;
  return { request: moveTo(last.when), confidence: A_GUESS, when: last.when, words: text };
}

/** A story that names a task in the past tense often says that it is done, which is worth asking. */
export function newsAmidTalk(parts: readonly Part[], { text }: TurnContext): Meaning | null {
  const told = parts.flatMap((part) => {
    const { words } = part;
    const pastWords = words.filter(({ kind }) => kind === 'PastTense' || kind === 'Participle');
    const isDenied = words.some(({ kind }) => kind === 'Negative');
    if (!pastWords[0] || isDenied || NOT_YET_DONE.test(textOf(part)) || part.label === 'question')
      return [];
    const doers = pastWords.flatMap(({ verbOf }) => verbOf).filter(({ remindedAt }) => remindedAt);
    return [...words.flatMap(({ names }) => names), ...doers];
  });
  const [task, another] = new Set(
    told.filter(({ kind, isAppointment }) => kind !== 'goal' && !isAppointment),
  );
  if (!task || another || isToAPerson(text)) return null;
  const request = { intent: 'complete_task', target: targeting(sure([task])) } as const;
  return { request, confidence: A_GUESS, words: text };
}

/** "The bank bounced the rent", soon after we checked the rent off. */
export function takingBack(
  parts: readonly Part[],
  { text, closedTasks }: TurnContext,
): Meaning | null {
  const named = wordsOfText(text, closedTasks, []).flatMap(({ names }) => names);
  const [task, another] = new Set(named.filter(({ status }) => status === 'done'));
  const isAboutMore = parts.some(
    ({ label, confidence }) =>
      !isTalk(label) && confidence > A_GUESS && !['defer_tasks', 'undo', 'no'].includes(label),
  );
  if (!task || another || isAboutMore || !TAKES_IT_BACK.test(text)) return null;
  const call = { command: 'reopen_task', words: task.title };
  return { request: { intent: 'command', call }, confidence: A_GUESS, words: text };
}

/** After a reminder, "shower first, 20 min" gives a reason and a snooze. */
export function snoozeAfterReason(text: string, context: TurnContext): Meaning | null {
  return snoozeIn(text, REASON_THEN_MINUTES, context);
}

function snoozeIn(text: string, pattern: RegExp, { prompts }: TurnContext): Meaning | null {
  const minutes = prompts[0]?.ask === 'done' && Number(capture(text, pattern));
  if (!minutes) return null;
  return { ...certainly({ intent: 'snooze_task', target: IT, minutes }), words: text };
}
