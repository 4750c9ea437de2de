import { draftOne } from '../../../language/patterns/draft.js';
import { core } from '../../../language/patterns/normalise.js';
import { anywhere } from '../../../language/patterns/pattern.js';
import type { Meaning, TargetedRequest } from '../../../language/patterns/reading.js';
import { titleFrom } from '../../../language/patterns/title.js';
import type { CommandCall } from '../../commands/registry.js';
import { stockReply } from '../../commands/talk/stock-reply.js';
import { minutesIn } from '../../commands/tasks/start-task.js';
import type { TurnContext } from '../../dialogue/turn-context.js';
import { offerToAdd } from './additions.js';
import { soundsLikeTask } from './cues.js';
import { isSure } from './meaning.js';
import { timingOf } from './new-timing.js';

/** "Cancel Netflix" and "move the car at 5" are things to do, when there is no such task to change. */
const IS_CHORE = /^(?:cancel|move|change) (?!it\b|that\b|\d)/i;

const TAKES_BACK = anywhere`actually|really|lied|after all|by (?:mistake|accident)|marked|said i`;

/** A request about a task that is not on the list. Often it is one that should be. */
export function commandsForUnlisted(
  meaning: Meaning & { request: TargetedRequest },
  context: TurnContext,
): CommandCall[] {
  const { request, words = context.text } = meaning;
  const { intent, target } = request;
  const isSession =
    intent === 'stuck' || (intent === 'start_task' && minutesIn(words, context) !== null);
  if (isSession && target.by === 'words' && titleFrom(target.words)) {
    const firstStep = intent === 'stuck';
    const minutes = firstStep ? null : minutesIn(words, context);
    return [
      { command: 'start_task', taskId: null, title: titleFrom(target.words), minutes, firstStep },
    ];
  }
  if (intent === 'stuck') return [stockReply('stuck')];
  if (intent === 'defer_task' && target.by === 'words' && TAKES_BACK.test(context.text))
    return [{ command: 'reopen_task', words: target.words }];
  const { draft } = draftOne(core(words).replace(/^i (?:need|have) to /i, ''), context);
  if (IS_CHORE.test(draft.title) && !/remind|alarm|task|list|\bto\b/i.test(draft.title))
    return [offerToAdd([draft])];
  // "Parcel to the depot 4pm" has the look of a move, and nothing to move.
  const isNewThing = intent === 'reschedule_task' && draft.timing?.time && words === context.text;
  if (!isSure(meaning) && isNewThing && soundsLikeTask(draft, words)) return [offerToAdd([draft])];
  if (!isSure(meaning) || intent === 'defer_task' || intent === 'start_task')
    return [stockReply('talk')];
  if (target.by !== 'words') return [{ command: 'task_not_found', words: null }];
  if (intent === 'complete_task' && !/\b(?:mark|done|off)\b/i.test(words))
    return [stockReply('unlisted_win')];
  const notFound: CommandCall = { command: 'task_not_found', words: target.words };

  const to = request.intent === 'reschedule_task' ? request.to : null;
  const title = titleFrom(target.words);
  if (!to || !title || to.by === 'shift') return [notFound];
  if (to.by === 'lead') return [{ command: 'ask_event_time', title, leadMinutes: to.minutes }];
  const timing = {
    ...timingOf(to.when),
    meaning: to.by === 'deadline' ? 'deadline' : 'reminder',
  } as const;
  return [notFound, offerToAdd([{ title, timing, keepOn: false }])];
}
