import { matchTitle, onlyNamed } from '../../../language/match-title.js';
import type { Request, TaskDraft } from '../../../language/patterns/reading.js';
import { titleFrom } from '../../../language/patterns/title.js';
import { dateIn } from '../../../platform/local-time.js';
import type { Task } from '../../../tasks/task.entity.js';
import type { CommandCall } from '../../commands/registry.js';
import { stockReply } from '../../commands/talk/stock-reply.js';
import { adding } from '../../commands/tasks/add-tasks.js';
import { readPending } from '../../dialogue/pending.js';
import { openWithIds } from '../../dialogue/turn-context.js';
import { offerToAdd } from './additions.js';
import { isShrug, soundsLikeTask } from './cues.js';
import { agrees, answerWithTime, chosenTasks, type Answer, type Exchange } from './exchange.js';
import { isSure } from './meaning.js';

/** Answers that name a task, which may be a new one. */

const TITLE_LEAD_IN = /^(?:to|about) /i;

/** "What should I remind you about?" Almost any words will do. */
export function answerTitle({ question, request, context: { text } }: Exchange): Answer {
  if (request.intent === 'no') return stockReply('declined');
  const isFreeText =
    (request.intent === 'other' ||
      ('target' in request &&
        request.target.by === 'words' &&
        !request.target.found &&
        request.intent !== 'delete_task')) &&
    !text.trim().endsWith('?');
  const draft = soleDraft(request);
  const words = draft?.title ?? (isFreeText ? text.trim().replace(/\s+/g, ' ') : '');
  const title = titleFrom(words.replace(TITLE_LEAD_IN, ''));
  if (!title) return null;

  const { timing = null, keepOn = false } = readPending(question.pending).draft ?? {};
  return adding([{ title, timing: draft?.timing ?? timing, keepOn: !!draft?.keepOn || keepOn }]);
}

/** "What's the one thing today?" */
export function answerPick(exchange: Exchange): Answer {
  const { question, request, context } = exchange;
  const on = readPending(question.pending).pickFor ?? dateIn(context.now, context.zone);
  const offered = openWithIds(question.taskIds, context);
  const pick = ({ id }: Task): CommandCall => ({ command: 'pick_task', taskId: id, on });

  if (request.intent === 'no' || isShrug(context.text)) return stockReply('declined');
  if (agrees(exchange)) return offered.length === 1 && offered[0] ? pick(offered[0]) : null;
  if (request.intent === 'choice') {
    const [chosen] = chosenTasks(exchange);
    return chosen ? pick(chosen) : answerWithTime(exchange);
  }

  const draft = soleDraft(request);
  if (!draft?.title) return offered.length > 0 ? answerWithTime(exchange) : null;
  const { matches, strong } = matchTitle(draft.title, context.openTasks);
  const known = strong ? (matches.find((task) => offered.includes(task)) ?? matches[0]) : undefined;
  if (known && !draft.timing) return pick(known);
  // With a time as well, a task that is already listed is being moved.
  if (!isSure(exchange) && onlyNamed(draft.title, context.openTasks).length > 0) return null;

  const pickedOn = draft.timing && draft.timing.date !== on ? null : on;
  if ((request.intent === 'add_task' && isSure(exchange)) || soundsLikeTask(draft, context.text))
    return adding([draft], pickedOn);
  return offerToAdd([draft], pickedOn);
}

function soleDraft(request: Request): TaskDraft | null {
  if (request.intent === 'other') return request.draft;
  return request.intent === 'add_task' && request.tasks.length === 1 ? request.tasks[0] : null;
}
