import { MAX_TITLE_LENGTH } from '../../../common/contracts/tasks.js';
import { addingDrafts, draftAll } from '../../language/patterns/draft.js';
import { normalise } from '../../language/patterns/normalise.js';
import { capture } from '../../language/patterns/pattern.js';
import type { TaskDraft } from '../../language/patterns/reading.js';
import { ONTO_THE_LIST, reminderRequest } from '../../language/patterns/reminders.js';
import { clauseOf } from '../../language/patterns/rule.js';
import type { Moment } from '../../language/time/when.js';
import type { Profile } from '../../profiles/profile.entity.js';

const ASKS_FOR_A_TASK = /\b(?:remind me|reminder|forget|to my (?:to-? ?do )?list)\b/i;

export function momentOf({ timezone, country }: Profile, now: Date): Moment {
  return { now, zone: timezone, country };
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Cut between words where there are any, and never inside a character. */
export function shortened(text: string, length = MAX_TITLE_LENGTH): string {
  if (text.length <= length) return text;
  const head = text.slice(0, length);
  const space = head.lastIndexOf(' ');
  const end =
    space > length / 2 ? space : new Intl.Segmenter().segment(head).containing(length - 1)?.index;
  return `${head.slice(0, end)}…`;
}

/**
 * The tasks in a line that is known to name one. So "done", "stop" and "cancel the gym", which a
 * text would mean as commands, are titles. `given` is a time named apart from the line.
 */
export function draftTasks(line: string, moment: Moment, given = ''): TaskDraft[] {
  const drafts =
    requestedTasks(line, moment) ??
    draftAll(normalise(line), moment, { given }).map(({ draft }) => draft);
  return drafts.map((draft) => ({ ...draft, title: draft.title || shortened(oneLine(line)) }));
}

function requestedTasks(line: string, moment: Moment): TaskDraft[] | null {
  if (!ASKS_FOR_A_TASK.test(line)) return null;
  const clause = clauseOf(normalise(line), moment);
  const item = capture(clause.text, ONTO_THE_LIST);
  const { request } =
    reminderRequest(clause) ?? (item ? addingDrafts(draftAll(item, moment)) : null) ?? {};
  return request?.intent === 'add_task' ? request.tasks : null;
}
