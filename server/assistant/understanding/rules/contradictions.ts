import { isDeepStrictEqual } from 'node:util';
import type { CommandCall } from '../../commands/registry.js';
import { stockReply, type StockReply } from '../../commands/talk/stock-reply.js';
import { taskIdsOf } from '../../commands/tasks/editing.js';
import type { Call } from '../../dialogue/call.js';
import { guessed } from '../interpretation.js';
import { verdictOn } from '../policy.js';

/** Commands of which a text can mean only one for a task. These say least. */
const WEAK = ['defer_tasks', 'start_task', 'ask_time'];
const RIVALS = [...WEAK, 'move_tasks', 'skip_tasks', 'drop_tasks', 'complete_tasks'];
/** Talk beside a request needs no answer of its own. */
const NODS: StockReply[] = ['ack', 'declined', 'talk', 'unlisted_win', 'not_understood'];

const confidenceOf = ({ confidence = 1 }: Call): number => confidence;

const isDoubt = (call: CommandCall): boolean =>
  call.command === 'stock_reply' && call.reply === 'partly_read';

function without(call: CommandCall, ids: string[]): CommandCall | null {
  if (taskIdsOf(call).every((id) => ids.includes(id))) return null;
  if ('moves' in call)
    return { ...call, moves: call.moves.filter(({ taskId }) => !ids.includes(taskId)) };
  return 'taskIds' in call
    ? { ...call, taskIds: call.taskIds.filter((id) => !ids.includes(id)) }
    : call;
}

function stands(earlier: CommandCall, later: CommandCall): boolean {
  if (earlier.command === later.command)
    return later.command !== 'move_tasks' && confidenceOf(earlier) >= confidenceOf(later);
  if (earlier.command === 'complete_tasks' && later.command === 'defer_tasks')
    return confidenceOf(later) < 0.7;
  if (earlier.command === 'complete_tasks')
    return (
      (later.command === 'drop_tasks' && verdictOn(earlier) === 'act') || confidenceOf(later) < 0.5
    );
  return (
    !WEAK.includes(earlier.command) && (WEAK.includes(later.command) || verdictOn(later) !== 'act')
  );
}

/** "Not yet, make it 5" is one request. Where two disagree the later stands, and is checked if it closes. */
export function withoutContradictions(calls: readonly CommandCall[]): CommandCall[] {
  let kept: CommandCall[] = [];
  for (const call of calls) {
    // Two parts of one text can each be read as the whole request.
    if (
      kept.some(
        (earlier) =>
          isDeepStrictEqual({ ...earlier, confidence: 1 }, { ...call, confidence: 1 }) &&
          !RIVALS.includes(call.command),
      )
    )
      continue;
    let later: CommandCall | null = call;
    kept = kept.flatMap((earlier) => {
      if (!later || !RIVALS.includes(earlier.command) || !RIVALS.includes(later.command))
        return earlier;
      const ids = taskIdsOf(later);
      const shared = taskIdsOf(earlier).filter((id) => ids.includes(id));
      if (shared.length === 0) return earlier;
      if (stands(earlier, later)) {
        later = without(later, shared);
        return earlier;
      }
      const reverses =
        later.command === 'complete_tasks' &&
        earlier.command !== later.command &&
        earlier.command !== 'start_task';
      if (reverses && confidenceOf(earlier) >= 0.5) later = guessed(later);
      return without(earlier, shared) ?? [];
    });
    kept.push(...[later].filter((each): each is CommandCall => Boolean(each)));
  }

  // "Not yet" changes nothing that shows, so it is never worth a question.
  const needed = kept.filter(
    (call) =>
      verdictOn(call) !== 'ask' &&
      !(call.command === 'stock_reply' && NODS.includes(call.reply)) &&
      !(
        WEAK.includes(call.command) &&
        confidenceOf(call) < (call.command === 'defer_tasks' ? 0.55 : 0.6)
      ),
  );
  if (needed.every(isDoubt))
    return [
      kept.find((call) => call.command === 'stock_reply' && !isDoubt(call)) ?? stockReply('talk'),
    ];
  return needed
    .filter((call) => !isDoubt(call) || call === needed.findLast(isDoubt))
    .map((call) => (WEAK.includes(call.command) ? { ...call, confidence: undefined } : call));
}
