import { tidyCadence } from '../../../../common/contracts/repeat.js';
import type { Timing } from '../../../language/timing.js';
import {
  inflect,
  paragraph,
  sentence,
  vary,
  type Bank,
} from '../../../language/wording/phrasing.js';
import type { Speaker } from '../../../language/wording/speaker.js';
import { describeRepeat, formatDay, formatTime } from '../../../language/wording/times.js';
import { dateIn } from '../../../platform/local-time.js';
import { tasksLink } from '../../../scheduler/wording/links.js';
import { FIRST_STEP_OFFERS } from '../../../scheduler/wording/phrases/nudges.js';
import { confirmation, confirmationRow } from '../../../scheduler/wording/task-times.js';
import { isDose } from '../../../tasks/doses.js';
import type { Task } from '../../../tasks/task.entity.js';
import type { Describer, Offer } from '../command.js';
import { STALL_REMARKS } from '../phrases.js';
import { listOf, mention, titleOf, type Replier, type ReplyPart } from '../reply-part.js';

export const NO_SUCH_TASK: ReplyPart = {
  says: "I'm not sure which task you mean. Try again with a word from its name.",
  isUnsure: true,
};

export function listIsFull(speaker: Speaker): ReplyPart {
  const link = tasksLink(speaker);
  return { says: `Your list is full, so I couldn't add that. Finish or drop a few first: ${link}` };
}

/** Reads the stored rows back: one in a sentence, several in a list. */
export function readBack(lead: string, tasks: Task[], replier: Replier, isNew = false): ReplyPart {
  const [task, another] = tasks;
  if (!task || another) {
    return { says: lead, list: listOf(tasks, replier, confirmationRow), about: tasks, tasks };
  }
  const says = `${lead} ${confirmation(titleOf(task, replier), task, replier, isNew)}`;
  return { says, about: tasks, tasks };
}

/** For a task that has been put off three times. */
export function withNewTactic(part: ReplyPart, waysOut: Bank, replier: Replier): ReplyPart {
  if (part.about?.some(isDose)) return part;
  const text = [STALL_REMARKS, FIRST_STEP_OFFERS, waysOut].map((bank) => vary(bank, replier));
  return { ...part, question: { text: text.join(' '), ask: 'tactic' } };
}

export function askingTime(tasks: Task[], replier: Replier, says = ''): ReplyPart {
  const titles = mention(tasks, replier);
  const subject = tasks.length === 1 ? `"${titles}"` : `these: ${titles}`;
  const text = `When should I remind you${titles && ` about ${subject}`}?`;
  const unasked = paragraph(says, sentence(`I still need a time${titles && ` for ${subject}`}`));
  return { says, about: tasks, question: { text, ask: 'time', unasked }, impliesTexts: true };
}

export function timeHasPassed(tasks: Task[], replier: Replier): ReplyPart[] {
  return tasks.length > 0 ? [askingTime(tasks, replier, 'That time has already passed.')] : [];
}

/** The tasks of a call, for "Should I drop ...?". */
export function named(describer: Describer, id?: string): string {
  const tasks = describer.tasks.filter((task) => !id || task.id === id);
  return `"${mention(tasks, describer)}"`;
}

export function whenInWords(
  { date, time, inMinutes, repeat }: Pick<Timing, 'date' | 'time' | 'inMinutes'> & Partial<Timing>,
  { now, zone }: Speaker,
): string {
  const moment = formatDay(date, dateIn(now, zone)) + (time ? ` at ${formatTime(time)}` : '');
  const when = inMinutes === null ? moment : `${inMinutes} minutes from now`;
  if (!repeat) return when;
  const rule = describeRepeat({ cadence: tidyCadence(repeat), startsOn: date, time });
  return `${rule}, from ${formatDay(date, dateIn(now, zone))}`;
}

export function offerChange(change: (what: string) => string, describer: Describer): Offer {
  const { tasks } = describer;
  const titles = mention(tasks, describer);
  const isOne = tasks.length === 1;
  const what = isOne ? `"${titles}"` : tasks.length === 2 ? 'both' : `all ${tasks.length}`;
  const unasked = sentence(`${inflect("I haven't changed [this|these]:", tasks.length)} ${titles}`);
  return {
    says: isOne ? '' : sentence(`That covers: ${titles}`),
    about: tasks,
    question: { text: `Should I ${change(what)}?`, ask: 'confirm', unasked },
  };
}
