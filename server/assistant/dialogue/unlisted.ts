import { remark } from '../outcome.js';
import { asChore } from '../../language/patterns/cues.js';
import { titleFrom } from '../../language/patterns/title.js';
import { offerToAdd } from './additions.js';
import { timingOf } from './new-timing.js';
import type { Pending } from './pending.js';
import type { Situation, Step, TargetedRequest } from './situation.js';

/** A request about a task that is not on the list. Often it is one that should be. */
export function stepsForUnlisted(
  request: TargetedRequest,
  isSure: boolean,
  situation: Situation,
): Step[] {
  const { target } = request;
  if (request.intent === 'stuck') return [remark('stuck')];
  if (target.by !== 'words') return [{ type: 'not_found', words: null }];

  const notFound: Step = { type: 'not_found', words: target.words };
  // "Cancel Netflix" is a thing to do, when there is no such task to cancel.
  const chore = isSure ? null : asChore(situation.text, situation);
  if (chore) return [offerToAdd([chore])];

  const to = request.intent === 'reschedule_task' ? request.to : null;
  const title = titleFrom(target.words);
  if (!to || !title || to.by === 'shift') return [notFound];
  if (to.by === 'lead') {
    const pending: Pending = { event: { title, leadMinutes: to.minutes } };
    return [{ type: 'ask_event_time', title, pending }];
  }
  const meaning = to.by === 'deadline' ? 'deadline' : 'reminder';
  const timing = { ...timingOf(to.when), meaning } as const;
  return [notFound, offerToAdd([{ title, timing, keepOn: false }])];
}
