import type { PendingQuestion, Worded } from '../../conversations/pending-question.js';
import { MAX_TEXT_LENGTH, toPlainPunctuation } from '../../language/segments.js';
import type { Outcome } from '../outcome.js';
import { idsOf } from '../../scheduler/wording/fit.js';
import { tasksLink } from '../../scheduler/wording/links.js';
import { paragraph } from '../../language/wording/phrasing.js';
import { planNote } from '../../scheduler/wording/plan-limits.js';
import type { ReplyPart } from './replies/reply-part.js';
import { replyTo } from './replies/reply-to.js';
import type { Speaker } from '../../language/wording/speaker.js';

const SHORTENED_TITLE = 80;

/** One reply for all that a turn came to, in order, with one question at most. */
export function wordReply(outcomes: Outcome[], speaker: Speaker): Worded {
  const merged = mergeNeighbours(outcomes);
  const note = planNote(merged, speaker);
  const partsWith = (titleLength: number): ReplyPart[] =>
    keepOneQuestion([
      ...merged.map((outcome, index) =>
        replyTo(outcome, { ...speaker, textCount: speaker.textCount + index, titleLength }),
      ),
      ...(note ? [{ says: note }] : []),
    ]);
  const fits = (parts: ReplyPart[]): boolean => bodyOf(parts, speaker).length <= MAX_TEXT_LENGTH;

  let parts = partsWith(MAX_TEXT_LENGTH);
  if (!fits(parts)) parts = partsWith(SHORTENED_TITLE);
  let rows = Math.max(...parts.map((part) => part.list?.rows.length ?? 0));
  while (rows > 1 && !fits(parts)) {
    rows -= 1;
    parts = parts.map((part) => withRowsUpTo(rows, part));
  }
  return { body: bodyOf(parts, speaker), prompt: promptOf(parts) };
}

/** Three tasks added one after another get one confirmation, not three. */
function mergeNeighbours(outcomes: Outcome[]): Outcome[] {
  const merged: Outcome[] = [];
  for (const outcome of outcomes) {
    const last = merged.at(-1);
    if (isMergeable(outcome) && last?.type === outcome.type) {
      merged.splice(-1, 1, { ...outcome, tasks: [...last.tasks, ...outcome.tasks] });
    } else {
      merged.push(outcome);
    }
  }
  return merged;
}

function isMergeable(
  outcome: Outcome,
): outcome is Extract<Outcome, { type: 'added' | 'completed' | 'dropped' }> {
  return ['added', 'completed', 'dropped'].includes(outcome.type);
}

function keepOneQuestion(parts: ReplyPart[]): ReplyPart[] {
  const asker =
    parts.findLast((part) => part.question?.ask) ?? parts.findLast((part) => part.question);
  return parts.map((part) => {
    if (part === asker || !part.question) return part;
    const { unasked } = part.question;
    return unasked ? { says: unasked } : { ...part, question: undefined };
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
  return texts.join('\n');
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
