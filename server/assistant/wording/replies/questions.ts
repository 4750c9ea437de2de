import { dateIn } from '../../../platform/local-time.js';
import type { Task } from '../../../tasks/task.entity.js';
import type { QuestionOutcome } from '../../outcome.js';
import { inflect, paragraph, sentence } from '../../../language/wording/phrasing.js';
import { listRow } from '../../../scheduler/wording/task-times.js';
import { formatDay, formatTime } from '../../../language/wording/times.js';
import { shorten } from '../../../language/wording/titles.js';
import { listOf, mention, type Replier, type ReplyPart } from './reply-part.js';

export function replyToQuestion(outcome: QuestionOutcome, replier: Replier): ReplyPart {
  const quote = (words: string): string => `"${shorten(words, replier.titleLength)}"`;
  switch (outcome.type) {
    case 'ask_which': {
      const { tasks, pending } = outcome;
      const unasked = "I couldn't tell which task you meant for one part, so I left it.";
      return {
        says: 'That could be:',
        list: listOf(tasks, replier, listRow),
        about: tasks,
        question: { text: 'Which one do you mean?', ask: 'which', pending, unasked },
      };
    }
    case 'ask_title': {
      const text = 'What should I remind you about?';
      const unasked = "One reminder didn't say what it was for, so I haven't set it.";
      const question = { text, ask: 'title' as const, pending: outcome.pending, unasked };
      return { says: '', about: [], question };
    }
    case 'ask_time': {
      const titles = mention(outcome.tasks, replier);
      const says = outcome.past ? 'That time has already passed.' : '';
      const subject = outcome.tasks.length === 1 ? `"${titles}"` : `these: ${titles}`;
      const text = `When should I remind you${titles && ` about ${subject}`}?`;
      const unasked = paragraph(
        says,
        sentence(`I still need a time${titles && ` for ${subject}`}`),
      );
      return { says, about: outcome.tasks, question: { text, ask: 'time', unasked } };
    }
    case 'ask_event_time': {
      const says = `${quote(outcome.title)} isn't on your list yet, but I can add it.`;
      const unasked = `I haven't added ${quote(outcome.title)}: I need to know when it is.`;
      const { pending } = outcome;
      return { says, about: [], question: { text: 'When is it?', ask: 'time', pending, unasked } };
    }
    case 'confirm_add': {
      const title = quote(outcome.title);
      const text = `Want me to add ${title} to your list?`;
      const unasked = `I haven't added ${title}.`;
      const question = { text, ask: 'confirm' as const, pending: outcome.pending, unasked };
      return { says: '', about: [], question };
    }
    case 'confirm_done':
      return confirmChange(outcome, (what) => `mark ${what} done`, replier);
    case 'confirm_drop':
      return confirmChange(outcome, (what) => `drop ${what}`, replier);
    case 'confirm_move': {
      const day = formatDay(outcome.date, dateIn(replier.now, replier.zone));
      const when = outcome.time ? `${day} at ${formatTime(outcome.time)}` : day;
      return confirmChange(outcome, (what) => `move ${what} to ${when}`, replier);
    }
    case 'not_found':
      return {
        says: outcome.words
          ? `I can't find ${quote(outcome.words)} on your list. Say "list" to see what's there.`
          : "I'm not sure which task you mean. Try again with a word from its name.",
      };
  }
}

function confirmChange(
  { tasks, pending }: { tasks: Task[]; pending: unknown },
  change: (what: string) => string,
  replier: Replier,
): ReplyPart {
  const titles = mention(tasks, replier);
  const isOne = tasks.length === 1;
  const what = isOne ? `"${titles}"` : tasks.length === 2 ? 'both' : `all ${tasks.length}`;
  const unasked = sentence(`${inflect("I haven't changed [this|these]:", tasks.length)} ${titles}`);
  return {
    says: isOne ? '' : sentence(`That covers: ${titles}`),
    about: tasks,
    question: { text: `Should I ${change(what)}?`, ask: 'confirm', pending, unasked },
  };
}
