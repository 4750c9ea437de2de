import { getsReminder } from '../../../billing/access.js';
import { dateIn } from '../../../platform/local-time.js';
import type { Task } from '../../../tasks/task.entity.js';
import type { TaskOutcome } from '../../outcome.js';
import { FIRST_STEP_OFFERS, OTHER_WAYS_OUT } from '../../../scheduler/wording/phrases/nudges.js';
import {
  ADDED_LEADS,
  COMPLETED_LEADS,
  DEFERRED_LEADS,
  DROPPING_IS_FINE,
  FIRST_STEPS,
  MOVED_LEADS,
  PICKED_LEADS,
  STALL_REMARKS,
  STARTED_LEADS,
  TIME_OFFERS,
} from '../phrases/replies.js';
import { PRAISE } from '../../../scheduler/wording/phrases/review.js';
import {
  inflect,
  inTone,
  paragraph,
  sentence,
  vary,
  type Bank,
} from '../../../language/wording/phrasing.js';
import { isFollowUpStopped, isReminderStopped } from '../../../scheduler/wording/plan-limits.js';
import {
  confirmation,
  confirmationRow,
  reminderTime,
} from '../../../scheduler/wording/task-times.js';
import {
  formatMoment,
  formatNearbyDay,
  formatNearbyMoment,
} from '../../../language/wording/times.js';
import type { Lookup } from './lookups.js';
import { listOf, mention, titleOf, type Replier, type ReplyPart } from './reply-part.js';

type Change = Exclude<TaskOutcome, Lookup>;
type Of<Type> = Extract<Change, { type: Type }>;

export function replyToChange(outcome: Change, replier: Replier): ReplyPart {
  switch (outcome.type) {
    case 'added':
      return added(outcome.tasks, replier);
    case 'already_listed':
      return confirm('Already on your list:', outcome.tasks, replier);
    case 'completed':
      return completed(outcome, replier);
    case 'already_done': {
      const titles = mention(outcome.tasks, replier);
      return { says: sentence(`Already checked off: ${titles}`), about: outcome.tasks };
    }
    case 'moved': {
      const part = moved(outcome, replier);
      return outcome.changeTactic ? offerTactic(part, DROPPING_IS_FINE, replier) : part;
    }
    case 'deferred': {
      const part = deferred(outcome.tasks, replier);
      return outcome.changeTactic ? offerTactic(part, OTHER_WAYS_OUT, replier) : part;
    }
    case 'started':
      return aboutOne(outcome.task, started(outcome, replier));
    case 'picked':
      return aboutOne(outcome.task, picked(outcome.task, replier));
    case 'keeping_on':
      return aboutOne(outcome.task, keepingOn(outcome.task, replier));
    case 'skipped':
      return confirm('Skipping just this once:', outcome.tasks, replier);
    case 'not_skipped':
      return confirm('I can only skip the next one, so nothing changed:', outcome.tasks, replier);
    case 'renamed':
      return confirm('Renamed:', [outcome.task], replier);
    case 'dropped': {
      const titles = mention(outcome.tasks, replier);
      const undo = inflect('Say "undo" if you want [it|them] back.', outcome.tasks.length);
      return { says: paragraph(sentence(`Dropped: ${titles}`), undo), about: [] };
    }
    case 'undone':
      return undone(outcome, replier);
  }
}

/** Reads the stored rows back: one in a sentence, several in a list. */
function confirm(lead: string, tasks: Task[], replier: Replier, isNew = false): ReplyPart {
  const [task] = tasks;
  if (task && tasks.length === 1) {
    return aboutOne(task, `${lead} ${confirmation(titleOf(task, replier), task, replier, isNew)}`);
  }
  return { says: lead, list: listOf(tasks, replier, confirmationRow), about: tasks };
}

function aboutOne(task: Task, says: string): ReplyPart {
  return { says, about: [task] };
}

function added(tasks: Task[], replier: Replier): ReplyPart {
  const part = confirm(vary(ADDED_LEADS[replier.voice.mode], replier), tasks, replier, true);
  const untimed = tasks.filter((task) => !task.remindAt && !task.dueOn && !task.dueAt);
  const [first] = untimed;
  if (!first || !getsReminder(replier, replier.now)) return part;
  const which = untimed.length === 1 ? `"${titleOf(first, replier)}"` : 'the ones with no time';
  const text =
    untimed.length === tasks.length
      ? vary(TIME_OFFERS, replier)
      : `When should I remind you about ${which}?`;
  return { ...part, about: untimed, question: { text, ask: 'time' } };
}

function moved({ tasks, extent }: Of<'moved'>, replier: Replier): ReplyPart {
  if (extent === 'first_time') return confirm('Got it:', tasks, replier, true);
  if (extent === 'one_occurrence') return confirm('Moved, just this once:', tasks, replier);
  return confirm(vary(MOVED_LEADS[replier.voice.mode], replier), tasks, replier);
}

function completed({ tasks, openCount, waiting }: Of<'completed'>, replier: Replier): ReplyPart {
  const { voice } = replier;
  const titles = mention(tasks, replier);
  const [task] = tasks;
  const next =
    tasks.length === 1 &&
    task?.repeat &&
    !isReminderStopped(task, replier) &&
    reminderTime(task, replier);
  const says = paragraph(
    sentence(`${vary(COMPLETED_LEADS[voice.mode], replier)} ${titles}`),
    vary(inTone(PRAISE, voice), replier),
    next && `The next one comes ${next}.`,
    openCount === 0 && "That's your whole list.",
    tasks.length > 1 && '(Say "undo" if I got that wrong.)',
    waiting && sentence(`Still open: ${titleOf(waiting, replier)}`),
  );
  const about = waiting ? [waiting] : tasks;
  return { says, about };
}

function deferred(tasks: Task[], replier: Replier): ReplyPart {
  const lead = vary(inTone(DEFERRED_LEADS, replier.voice), replier);
  const isStopped = (task: Task): boolean =>
    task.remindAt ? isReminderStopped(task, replier) : isFollowUpStopped(task, replier);
  if (tasks.some(isStopped)) return confirm(`${lead} Still on your list:`, tasks, replier);
  if (tasks.some((task) => task.remindAt)) {
    return confirm(
      `${lead} ${inflect("I'll bring [it|them] back:", tasks.length)}`,
      tasks,
      replier,
    );
  }
  const titles = mention(tasks, replier);
  const promise = inflect("I'll bring [this|these] up again later:", tasks.length);
  return { says: paragraph(lead, sentence(`${promise} ${titles}`)), about: tasks };
}

function offerTactic(part: ReplyPart, waysOut: Bank, replier: Replier): ReplyPart {
  const offer = `${vary(STALL_REMARKS, replier)} ${vary(FIRST_STEP_OFFERS, replier)} ${vary(waysOut, replier)}`;
  // The offer says "it", so it only makes sense about a single task.
  return part.list || part.about?.length !== 1
    ? part
    : { ...part, question: { text: offer, ask: 'tactic' } };
}

function started({ task, firstStep }: Of<'started'>, replier: Replier): string {
  const { voice, zone, now } = replier;
  const lead = firstStep ? 'Two minutes, no more:' : vary(STARTED_LEADS[voice.mode], replier);
  const when =
    !isFollowUpStopped(task, replier) &&
    task.followUpAt &&
    formatNearbyMoment(task.followUpAt, zone, now);
  return paragraph(
    sentence(`${lead} ${titleOf(task, replier)}`),
    firstStep && FIRST_STEPS[voice.struggle ?? 'unknown'],
    when && `I'll check back ${/^\d/.test(when) ? 'at ' : ''}${when}.`,
  );
}

function picked(task: Task, replier: Replier): string {
  const today = dateIn(replier.now, replier.zone);
  return paragraph(
    vary(PICKED_LEADS[replier.voice.mode], replier),
    `Your one thing for ${formatNearbyDay(task.pickedOn ?? today, today)}:`,
    confirmation(titleOf(task, replier), task, replier),
  );
}

function keepingOn(task: Task, replier: Replier): string {
  if (isFollowUpStopped(task, replier)) {
    return `Still on your list: ${confirmation(titleOf(task, replier), task, replier)}`;
  }
  const from = task.remindAt ?? task.followUpAt;
  const start = from && formatMoment(from, replier.zone, replier.now);
  const nudges = "every 15 minutes until it's done, up to six times.";
  return paragraph(
    sentence(`I'll keep on you: ${titleOf(task, replier)}`),
    start ? `Expect me ${start}, then ${nudges}` : `Expect me ${nudges}`,
  );
}

function undone({ restored, removed }: Of<'undone'>, replier: Replier): ReplyPart {
  const titles = mention(removed, replier);
  const removal = removed.length > 0 && sentence(`Taken off your list: ${titles}`);
  if (restored.length === 0) return { says: paragraph('Undone.', removal), about: [] };
  const lead = inflect('Back as [it was|they were]:', restored.length);
  return confirm(paragraph('Undone.', removal, lead), restored, replier);
}
