import { dateIn } from '../../../platform/local-time.js';
import type { Task } from '../../../tasks/task.entity.js';
import type { TaskOutcome } from '../../outcome.js';
import { inflect, paragraph, sentence } from '../../../language/wording/phrasing.js';
import { listRow } from '../../../scheduler/wording/task-times.js';
import { formatMoment, formatSpan } from '../../../language/wording/times.js';
import { shorten } from '../../../language/wording/titles.js';
import { listOf, titleOf, type Replier, type ReplyPart } from './reply-part.js';

export type Lookup = Extract<TaskOutcome, { type: 'listed' | 'next' | 'noted' | 'notes' }>;

const NOTE_LENGTH = 140;
const LIST_HEADINGS = {
  bestie: "Here's what we've got",
  coach: 'On the board',
  assistant: 'Your list',
};

export function replyToLookup(outcome: Lookup, replier: Replier): ReplyPart {
  const { voice, now, zone, titleLength } = replier;
  const today = dateIn(now, zone);
  switch (outcome.type) {
    case 'listed': {
      const { tasks, about, on } = outcome;
      const scope = [
        about ? ` about "${shorten(about, titleLength)}"` : '',
        on ? ` for ${formatSpan(on, today)}` : '',
      ].join('');
      if (tasks.length > 0) return list(`${LIST_HEADINGS[voice.mode]}${scope}:`, tasks, replier);
      const says = scope
        ? `Nothing on your list${scope}.`
        : 'Your list is empty. Text me anything you want to remember.';
      return { says, about: [] };
    }
    case 'next': {
      const { task, text } = outcome;
      const says = paragraph(
        task
          ? sentence(`Next up: ${listRow(titleOf(task, replier), task, replier)}`)
          : 'Nothing on your list needs you right now.',
        text
          ? sentence(
              `My next text is ${formatMoment(text.at, zone, now)}. ${shorten(text.reason, titleLength)}`,
            )
          : 'I have no texts planned for you.',
      );
      const about = task ? [task] : [];
      return { says, about };
    }
    case 'noted':
      return { says: inflect(`Saved [|${outcome.lines} lines ]to your notes.`, outcome.lines) };
    case 'notes':
      return { says: notes(outcome.notes, outcome.total, replier) };
  }
}

function list(heading: string, tasks: Task[], replier: Replier): ReplyPart {
  return { says: heading, list: listOf(tasks, replier, listRow), about: tasks };
}

function notes(newest: string[], total: number, { titleLength, product }: Replier): string {
  if (total === 0) return 'No notes yet. Start a text with "note:" and I\'ll keep it.';
  const hidden = total - newest.length;
  return [
    inflect(hidden > 0 ? 'Your latest [note|notes]:' : 'Your [note|notes]:', newest.length),
    ...newest.map((note) => `- ${shorten(note, Math.max(titleLength, NOTE_LENGTH))}`),
    ...(hidden > 0 ? [`...and ${hidden} more at ${product.url}`] : []),
  ].join('\n');
}
