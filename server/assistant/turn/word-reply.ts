import type { PendingQuestion, Worded } from '../../conversations/pending-question.js';
import { MAX_TEXT_LENGTH, toPlainPunctuation } from '../../language/segments.js';
import { paragraph } from '../../language/wording/phrasing.js';
import { fitsAReply } from '../../language/wording/reply-length.js';
import type { Speaker } from '../../language/wording/speaker.js';
import { idsOf } from '../../scheduler/wording/fit.js';
import { tasksLink } from '../../scheduler/wording/links.js';
import { holdsOutsideTitle } from '../../tasks/outside-titles.js';
import type { Outcome } from '../commands/command.js';
import type { Replier, ReplyPart } from '../commands/reply-part.js';
import { planNote } from './plan-note.js';

const SHORTENED_TITLE = 80;

export interface Reply extends Worded {
  isRequired: boolean;
  isUnsure: boolean;
  /** It is never cut to length: a yes to it must be to every word, or it is the crisis line. */
  mustGoWhole: boolean;
  quotesOutsideText: boolean;
}

/** One reply for all that a turn came to, in order, with one question at most. */
export function wordReply(outcomes: readonly Outcome[], speaker: Speaker): Reply {
  const partsWith = (titleLength: number): ReplyPart[] => {
    const parts = partsOf(outcomes, { ...speaker, titleLength });
    return keepOneQuestion([...parts, ...planNote(parts, speaker)]);
  };
  const fits = (parts: ReplyPart[]): boolean => fitsAReply(bodyOf(parts, speaker));

  let parts = partsWith(MAX_TEXT_LENGTH);
  if (!fits(parts)) parts = partsWith(SHORTENED_TITLE);
  let rows = Math.max(...parts.map((part) => part.list?.rows.length ?? 0));
  while (rows > 1 && !fits(parts)) {
    rows -= 1;
    parts = parts.map((part) => withRowsUpTo(rows, part));
  }
  return {
    body: bodyOf(parts, speaker),
    prompt: promptOf(parts),
    isRequired: parts.some((part) => part.isRequired),
    mustGoWhole: parts.some((part) => part.isVerbatim ?? part.isRequired),
    isUnsure: parts.some((part) => part.isUnsure),
    quotesOutsideText: parts.some((part) => part.quotesOutsideText),
  };
}

export function partsOf(outcomes: readonly Outcome[], replier: Replier): ReplyPart[] {
  const parts: ReplyPart[] = [];
  for (const { command, result } of mergeNeighbours(outcomes)) {
    // Each part takes the next phrase from its bank, so that one reply does not repeat itself.
    const worded = command.confirm(result, {
      ...replier,
      textCount: replier.textCount + parts.length,
    });
    const marks = holdsOutsideTitle(Object(result) as object) && { quotesOutsideText: true };
    parts.push(...[worded].flat().map((part) => ({ ...part, ...marks })));
  }
  return parts;
}

/** Three tasks added one after another get one confirmation, not three. */
function mergeNeighbours(outcomes: readonly Outcome[]): Outcome[] {
  const merged: Outcome[] = [];
  for (const { command, result } of outcomes) {
    const last = merged.at(-1);
    const both = last?.command === command && command.merge?.(last.result, result);
    if (both) merged.pop();
    merged.push({ command, result: both || result });
  }
  return merged;
}

function keepOneQuestion(parts: ReplyPart[]): ReplyPart[] {
  const asker =
    parts.findLast((part) => part.question?.ask) ?? parts.findLast((part) => part.question);
  return parts.map((part) => {
    if (part === asker || !part.question) return part;
    const { unasked } = part.question;
    return unasked
      ? { says: unasked, isUnsure: part.isUnsure, quotesOutsideText: part.quotesOutsideText }
      : { ...part, question: undefined };
  });
}

function withRowsUpTo(count: number, part: ReplyPart): ReplyPart {
  const { list } = part;
  return list ? { ...part, list: { ...list, rows: list.rows.slice(0, count) } } : part;
}

/** Only one list is numbered, so that "2" can mean only one task. */
function numberedPart(parts: ReplyPart[]): ReplyPart | undefined {
  const lists = parts.filter((part) => part.list);
  return lists.find((part) => part.question) ?? lists.at(-1);
}

function bodyOf(parts: ReplyPart[], speaker: Speaker): string {
  const numbered = numberedPart(parts);
  const texts = parts.map((part) => {
    if (part.isVerbatim) return [part.says, part.question?.text].filter(Boolean).join('\n\n');
    const { rows = [], total = 0 } = part.list ?? {};
    const lines = rows.map(
      ({ text }, index) => `\n${part === numbered ? `${index + 1}.` : '-'} ${text}\n`,
    );
    const hidden = total - rows.length;
    const more = hidden > 0 && `...and ${hidden} more at ${tasksLink(speaker)}\n`;
    return toPlainPunctuation(paragraph(part.says, ...lines, more, part.question?.text));
  });
  return texts.filter(Boolean).join('\n');
}

function promptOf(parts: ReplyPart[]): PendingQuestion | null {
  if (!parts.some((part) => part.about)) return null;
  const asker = parts.find((part) => part.question?.ask);
  const subject = asker ?? parts.findLast((part) => part.about?.length);
  const numbered = numberedPart(parts)?.list?.rows.map((row) => row.task) ?? [];
  const pending = asker?.question?.pending;
  return {
    ask: asker?.question?.ask ?? null,
    taskIds: idsOf(subject?.about ?? []),
    listed: idsOf(numbered),
    ...(pending === undefined ? {} : { pending }),
  };
}
