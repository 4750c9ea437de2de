import { dateIn } from '../../../platform/local-time.js';
import type { Timing } from '../../../language/timing.js';
import { isErrand, typeOf } from '../../errands/errand.js';
import type { ModelOutcome } from '../../outcome.js';
import { joinWithAnd, sentence } from '../../../language/wording/phrasing.js';
import { formatDay, formatTime, formatWeekdays } from '../../../language/wording/times.js';
import { shorten } from '../../../language/wording/titles.js';
import { mention, type Replier, type ReplyPart } from './reply-part.js';

type Proposal = Extract<ModelOutcome, { type: 'confirm_action' }>;

export function replyToModelOutcome(outcome: ModelOutcome, replier: Replier): ReplyPart {
  switch (outcome.type) {
    case 'remembered':
      return { says: sentence(`I'll remember: ${outcome.fact}`) };
    case 'forgotten':
      return {
        says: outcome.fact ? sentence(`Forgotten: ${outcome.fact}`) : 'I had no such note on you.',
      };
    case 'confirm_action': {
      const text = `Should I ${describe(outcome, replier)}?`;
      const question = { text, ask: 'confirm' as const, pending: outcome.pending };
      return { says: '', about: [], question };
    }
  }
}

/** In our words, from the action itself, so that a yes is a yes to exactly what will happen. */
function describe({ proposed, known }: Proposal, replier: Replier): string {
  if (isErrand(proposed)) return typeOf(proposed).inWords(proposed, replier);
  const quote = (words: string): string => `"${shorten(words, replier.titleLength)}"`;
  const named = (...ids: string[]): string =>
    `"${mention(
      known.filter(({ id }) => ids.includes(id)),
      replier,
    )}"`;
  const when = ({ date, time, inMinutes }: Pick<Timing, 'date' | 'time' | 'inMinutes'>): string =>
    inMinutes === null
      ? formatDay(date, dateIn(replier.now, replier.zone)) + (time ? ` at ${formatTime(time)}` : '')
      : `${inMinutes} minutes from now`;
  const repeating = ({ repeat }: Timing): string => (repeat ? ', repeating' : '');

  switch (proposed.action) {
    case 'add_tasks':
      return `add ${joinWithAnd(
        proposed.tasks.map(
          ({ title, timing }) =>
            quote(title) + (timing ? ` (${when(timing)}${repeating(timing)})` : ''),
        ),
      )}`;
    case 'move_tasks':
      return `move ${joinWithAnd(
        proposed.moves.map(
          ({ taskId, timing }) => `${named(taskId)} to ${when(timing)}${repeating(timing)}`,
        ),
      )}`;
    case 'complete_tasks':
      return `mark ${named(...proposed.taskIds)} done`;
    case 'drop_tasks':
      return `drop ${named(...proposed.taskIds)}`;
    case 'defer_tasks':
      return `put off ${named(...proposed.taskIds)}`;
    case 'skip_tasks':
      return `skip ${named(...proposed.taskIds)} this time`;
    case 'rename_task':
      return `rename ${named(proposed.taskId)} to ${quote(proposed.title)}`;
    case 'start_task':
      return `check back on ${named(proposed.taskId)} in 25 minutes`;
    case 'pick_task':
      return `make ${named(proposed.taskId)} your one thing`;
    case 'keep_on':
      return `keep on you about ${named(proposed.taskId)}`;
    case 'add_note':
      return `save the note ${quote(proposed.text)}`;
    case 'remember_fact':
      return `remember ${quote(proposed.text)}`;
    case 'pause':
      return `pause check-ins until ${proposed.until ? when(proposed.until) : 'you resume them'}`;
    case 'set_mode':
      return `switch to ${proposed.mode} mode`;
    case 'set_tone':
      return `switch to a ${proposed.tone} tone`;
    case 'set_check_ins':
      return `check in at ${joinWithAnd(proposed.times.map(({ time }) => formatTime(time)))}`;
    case 'set_quiet_hours': {
      const { start, end } = proposed;
      const ends = [start && `start at ${formatTime(start)}`, end && `end at ${formatTime(end)}`];
      return `make quiet hours ${ends.filter(Boolean).join(' and ') || 'stay as they are'}`;
    }
    case 'set_days_off':
      return `turn check-ins ${proposed.off ? 'off' : 'on'} for ${formatWeekdays(proposed.weekdays)}`;
    case 'set_timezone':
      return `change your time zone to ${proposed.zone ?? 'your home one'}`;
    default:
      return PLAIN_PROPOSALS[proposed.action] ?? proposed.action.replaceAll('_', ' ');
  }
}

const PLAIN_PROPOSALS: Partial<Record<Proposal['proposed']['action'], string>> = {
  undo: 'undo your last change',
  resume: 'turn check-ins back on',
  rest_today: 'go quiet for the rest of today',
  stop_texts: 'stop texting you altogether',
  forget_fact: 'forget one of my notes on you',
};
