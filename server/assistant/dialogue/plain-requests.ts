import { remark } from '../outcome.js';
import { soundsLikeTask } from '../../language/patterns/cues.js';
import { offerToAdd, stepsToAdd } from './additions.js';
import { todayIn, type Meaning, type Situation, type Step } from './situation.js';

/** "Undo" after one of these must not reach past it to some earlier change to a task. */
const NOT_UNDOABLE =
  /^(set_|add_note|create_document|append_to_document|log_row|resume|failed|add_event|change_event|meeting_link)/;

/** What to do about a request that points at no stored task. */
export function stepsForPlain(meaning: Meaning, situation: Situation): Step[] {
  const { request, isSure } = meaning;
  return request.intent === 'add_task'
    ? stepsToAdd(request.tasks, isSure, situation)
    : [stepForPlain(meaning, situation)];
}

function stepForPlain({ request, isSure }: Meaning, situation: Situation): Step {
  switch (request.intent) {
    case 'other': {
      const { draft } = request;
      const isTask = draft && soundsLikeTask(draft, situation.text);
      return isTask ? offerToAdd([draft]) : remark('not_understood');
    }
    case 'list_tasks':
      return { action: 'list_tasks', about: request.about, on: request.on };
    case 'calendar_query':
      return { action: 'agenda', on: request.on ?? todayIn(situation) };
    case 'add_note':
      return { action: 'add_note', text: request.text };
    case 'undo':
      return undoing(situation.previousIntent ?? '');
    case 'whats_next':
    case 'list_notes':
    case 'resume':
    case 'rest_today':
      return { action: request.intent };
    case 'crisis':
      return { action: 'hold_for_crisis' };
    case 'pause':
      return { action: 'pause', until: request.until };
    case 'set_mode':
      return { action: 'set_mode', mode: request.mode };
    case 'set_tone':
      return { action: 'set_tone', tone: request.tone };
    case 'set_check_ins':
      return { action: 'set_check_ins', times: request.times.slice(0, 3) };
    case 'set_quiet_hours': {
      const { start = null, end = null } = request.hours;
      return { action: 'set_quiet_hours', start, end };
    }
    case 'set_days_off':
      return { action: 'set_days_off', weekdays: request.weekdays, off: request.off };
    case 'set_timezone': {
      const { zone, until } = request;
      if (!zone) return remark('unknown_place');
      return { action: 'set_timezone', zone: zone === 'home' ? null : zone, until };
    }
    case 'opt_out':
      return remark('opted_out');
    case 'report':
      return remark(isSure ? 'unlisted_win' : 'not_understood');
    case 'yes':
    case 'reaction':
      return remark('ack');
    case 'no':
      return remark('declined');
    case 'ack':
    case 'greeting':
    case 'thanks':
    case 'help':
    case 'about':
    case 'cancel_subscription':
      return remark(request.intent);
    default:
      return remark('not_understood');
  }
}

function undoing(previousIntent: string): Step {
  if (previousIntent === 'pause' || previousIntent === 'rest_today') return { action: 'resume' };
  return NOT_UNDOABLE.test(previousIntent) ? remark('nothing_to_undo') : { action: 'undo' };
}
