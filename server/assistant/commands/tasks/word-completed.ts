import type { LocalDate } from '../../../../common/contracts/local-time.js';
import { inTone, paragraph, sentence, vary } from '../../../language/wording/phrasing.js';
import type { Speaker } from '../../../language/wording/speaker.js';
import { formatDay, formatNearbyMoment } from '../../../language/wording/times.js';
import { dateIn } from '../../../platform/local-time.js';
import { PRAISE } from '../../../scheduler/wording/phrases/review.js';
import { isReminderStopped } from '../../../scheduler/wording/plan-limits.js';
import { reminderTime } from '../../../scheduler/wording/task-times.js';
import { isDose } from '../../../tasks/doses.js';
import { habitWeek, weekOf } from '../../../tasks/habits.js';
import { repeatStreak, wakingDay, type Entry } from '../../../tasks/record.js';
import type { Completions } from '../../../tasks/task-changes.js';
import type { Task } from '../../../tasks/task.entity.js';
import { countdown, withNextStep } from '../goals/wording.js';
import { COMPLETED_LEADS } from '../phrases.js';
import { wordStreak } from '../record/word-record.js';
import { mention, quote, titleOf, type Replier, type ReplyPart } from '../reply-part.js';
import { NO_SUCH_TASK } from './wording.js';

export interface Completed extends Completions {
  /** If they were done on an earlier day. */
  day: LocalDate | null;
  /** The record of the repeats among them, newest first. */
  entries: Entry[];
  openCount: number;
  /** Another task that is due. */
  waiting: Task | null;
  /** The goal that one of them was a step of, and its next. */
  goal: Task | undefined;
  step: Task | null | undefined;
}

export function wordCompleted(completed: Completed, replier: Replier): ReplyPart[] {
  const { done, already } = completed;
  if (done.length + already.length === 0) return [NO_SUCH_TASK];
  return [
    ...(done.length > 0 ? [wordDone(completed, replier)] : []),
    ...(already.length > 0 ? [{ says: wordAlready(completed, replier), about: already }] : []),
  ];
}

function wordDone(completed: Completed, replier: Replier): ReplyPart {
  const { done, day, entries, openCount, waiting, goal, step } = completed;
  const { voice, now, zone } = replier;
  const [task, another] = done;
  const repeat = !another && task?.repeat ? task : null;
  const next =
    repeat &&
    !repeat.remindedAt &&
    !isReminderStopped(repeat, replier) &&
    reminderTime(repeat, replier);
  const ended = done.filter((each) => each.repeat && each.closedAt);
  const lead = day
    ? `Logged for ${formatDay(day, dateIn(now, zone))}:`
    : vary(COMPLETED_LEADS[voice.mode], replier);
  const says = paragraph(
    sentence(`${lead} ${mention(done, replier)}`),
    ...done.map((each) => each.kind === 'habit' && wordWeek(each, day, replier)),
    task?.kind === 'goal' ? "That's your goal reached!" : vary(inTone(PRAISE, voice), replier),
    repeat && wordStreak(repeatStreak(entries)),
    next && `The next one comes ${next}.`,
    ended.length > 0 &&
      (another
        ? sentence(`That was the last time for ${mention(ended, replier)}`)
        : 'That was the last one.'),
    openCount === 0 && "That's your whole list.",
    another && '(Say "undo" if I got that wrong.)',
    waiting && sentence(`Still open: ${titleOf(waiting, replier)}`),
  );
  if (!goal || waiting) return { says, about: waiting ? [waiting] : done, tasks: done };
  const left = countdown(goal, replier);
  const onGoal = sentence(`That moves ${quote(goal.title, replier)} on${left ? ` (${left})` : ''}`);
  return {
    ...withNextStep(paragraph(says, onGoal), goal, step ?? null, replier),
    tasks: [...done, goal, ...(step ? [step] : [])],
  };
}

export function wordWeek(habit: Task, day: LocalDate | null, { now, zone }: Speaker): string {
  const today = wakingDay(now, zone);
  const { done, target } = habitWeek(habit, day ?? today);
  const week = (day ?? today) < weekOf(today).first ? 'that week' : 'this week';
  return `That's ${done} of ${target} ${week}${done === target ? ', target met' : ''}.`;
}

/** Someone who says twice that they took a dose most needs to know when the first was. */
function wordAlready({ already, entries, day }: Completed, replier: Replier): string {
  const [task, another] = already;
  const titles = mention(already, replier);
  if (task?.kind === 'habit' && !another)
    return paragraph(
      sentence(`Already counted for that day: ${titles}`),
      wordWeek(task, day, replier),
    );
  const first = entries.find(
    (entry) =>
      entry.taskId === task?.id && entry.type === 'done' && entry.day === (day ?? entry.day),
  );
  if (!task || another || !first || !isDose(task))
    return sentence(`Already checked off: ${titles}`);
  const when = formatNearbyMoment(first.at, replier.zone, replier.now);
  return sentence(`Already logged ${/^\d/.test(when) ? 'at ' : ''}${when}: ${titles}`);
}
