import type { Days } from '../../../../common/contracts/local-time.js';
import { inflect, joinWithAnd, paragraph, sentence } from '../../../language/wording/phrasing.js';
import { formatNearbyDay, formatSpan, formatTime } from '../../../language/wording/times.js';
import { inARow, shorten } from '../../../language/wording/titles.js';
import { addDays, wallClock } from '../../../platform/local-time.js';
import { listRow } from '../../../scheduler/wording/task-times.js';
import { isDose, namesMedicine } from '../../../tasks/doses.js';
import { nextStepOf, stepsOf } from '../../../tasks/goals.js';
import { habitWeek, weekOf } from '../../../tasks/habits.js';
import { repeatStreak, wakingDay, weekStreak, type Entry } from '../../../tasks/record.js';
import type { Task } from '../../../tasks/task.entity.js';
import { isUnderWay } from '../../../tasks/transitions.js';
import { countdown, withNextStep } from '../goals/wording.js';
import { titleOf, type Replier, type ReplyPart } from '../reply-part.js';

const MOST_NAMED = 8;

export interface Recorded {
  about: string | null;
  days: Days;
  /** Those that they asked about. */
  tasks: Task[];
  open: Task[];
  finishedSteps?: Task[];
  /** Newest first. */
  entries: Entry[];
}

export function wordRecord(recorded: Recorded, replier: Replier): ReplyPart {
  const { about, tasks, open } = recorded;
  if (!about) return { says: wordDays(recorded, replier) };
  const [task, another] = tasks;
  if (!task) {
    const says = namesMedicine(about)
      ? `I have no doses on record for you. Say "I take my meds at 8" and I'll keep a log.`
      : `I have nothing on record for that. Say "list" to see what I'm tracking.`;
    return { says, isUnsure: true };
  }
  const lines = tasks.slice(0, MOST_NAMED).map((each) => wordTask(each, recorded, replier));
  const says = lines.join('\n');
  if (task.kind === 'goal' && !task.closedAt && !another)
    return withNextStep(says, task, nextStepOf(task, open), replier);
  const waiting = tasks.filter(({ remindedAt }) => remindedAt);
  return { says, about: waiting[0] ? waiting : tasks, tasks };
}

function wordDays({ days, entries }: Recorded, replier: Replier): string {
  const today = wakingDay(replier.now, replier.zone);
  const isThisWeek =
    days.first === weekOf(today).first && days.last === today && days.first < today;
  const when = isThisWeek ? 'this week' : formatSpan(days, today);
  const done = entries.filter(({ type }) => type === 'done').reverse();
  const notes = entries.flatMap(({ note }) => note ?? []).slice(0, 3);
  const progress = notes[0] && sentence(`Progress: ${notes.join('; ')}`);
  if (!done[0]) return paragraph(`Nothing checked off ${when}.`, progress);

  const titles = [...new Set(done.map(({ title }) => title))];
  const named = titles.slice(0, MOST_NAMED).map((title) => {
    const count = done.filter((entry) => entry.title === title).length;
    return shorten(title, replier.titleLength) + (count > 1 ? ` (x${count})` : '');
  });
  const list = inARow(named, titles.length - named.length);
  return paragraph(sentence(`${done.length} done ${when}: ${list}`), progress);
}

function wordTask(task: Task, recorded: Recorded, replier: Replier): string {
  const { now, zone } = replier;
  const today = wakingDay(now, zone);
  const title = titleOf(task, replier);
  const entries = recorded.entries.filter(({ taskId }) => taskId === task.id);
  const last = entries.find(({ type }) => type === 'done');
  const lastDay = last && formatNearbyDay(last.day, today);

  if (task.status === 'dropped') return sentence(`You dropped this: ${title}`);
  if (task.closedAt) return sentence(`Done ${lastDay ?? 'a while ago'}: ${title}`);
  if (isDose(task)) return wordDose(task, entries, recorded.days, replier);
  if (task.kind === 'goal') return wordGoal(task, entries, recorded, replier);
  if (task.kind === 'waiting') return sentence(`Still waiting for ${title}`);
  if (task.kind !== 'habit' && !task.repeat)
    return sentence(`Not checked off yet: ${listRow(title, task, replier)}`);

  const lastDone = lastDay ? `Last done ${lastDay}.` : 'None logged yet.';
  if (task.repeat) return paragraph(sentence(title), lastDone, wordStreak(repeatStreak(entries)));
  const isLastWeek = recorded.days.last < weekOf(today).first;
  const { done, target } = habitWeek(task, isLastWeek ? addDays(today, -7) : today);
  const weeks = weekStreak(entries, target, today);
  return paragraph(
    `${title}: ${done} of ${target} ${isLastWeek ? 'last' : 'this'} week.`,
    lastDone,
    weeks > 1 && `${weeks} weeks in a row on target.`,
  );
}

export function wordStreak(count: number): string | false {
  return count > 2 && `That's ${count} in a row.`;
}

/** It says only what is logged. Whether to take one now is not for us to say. */
function wordDose(dose: Task, entries: Entry[], days: Days, replier: Replier): string {
  const { now, zone } = replier;
  const time = dose.repeat?.time;
  const name = titleOf(dose, replier) + (time ? ` (${formatTime(time)})` : '');
  const when = formatSpan(days, wakingDay(now, zone));
  const within = entries.filter(({ day }) => day >= days.first && day <= days.last);
  const count = (wanted: Entry['type']): number =>
    within.filter(({ type }) => type === wanted).length;
  if (days.first < days.last)
    return `${name}: ${count('done')} logged and ${count('missed')} missed, ${when}.`;

  const taken = within.filter(({ type }) => type === 'done').reverse();
  const times = taken.map(({ at }) => formatTime(wallClock(at, zone).time));
  if (taken[0]) return `${name}: logged ${when} at ${joinWithAnd(times)}.`;
  const isAhead = dose.occurrenceOn === days.first && !isUnderWay(dose);
  return `${name}: ${count('skipped') > 0 ? 'skipped' : isAhead ? 'still to come' : 'not logged'} ${when}.`;
}

function wordGoal(goal: Task, entries: Entry[], recorded: Recorded, replier: Replier): string {
  const done = recorded.finishedSteps?.filter(({ goalId }) => goalId === goal.id).length ?? 0;
  const total = done + stepsOf(goal, recorded.open).length;
  const facts = [
    countdown(goal, replier),
    total > 0 && inflect(`${done} of ${total} [step|steps] done`, total),
  ];
  const latest = entries.find(({ note }) => note);
  const today = wakingDay(replier.now, replier.zone);
  return paragraph(
    sentence(
      `${titleOf(goal, replier)}: ${facts.filter(Boolean).join(', ') || 'no date or steps yet'}`,
    ),
    latest && sentence(`Latest, ${formatNearbyDay(latest.day, today)}: ${latest.note}`),
  );
}
