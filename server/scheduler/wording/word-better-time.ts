import type { Worded } from '../../conversations/pending-question.js';
import { formatTime } from '../../language/wording/times.js';
import type { PlannedBetterTime } from '../planning/planned-text.js';

export function wordBetterTime({ slot, from, to }: PlannedBetterTime): Worded {
  const [old, better] = [formatTime(from), formatTime(to)];
  const confirmed = { command: 'set_check_ins', times: [{ slot, time: to }] };
  return {
    body: `My ${old} check-in seems to miss you, and you're often around at ${better}. Should I move it to ${better}?`,
    prompt: { ask: 'confirm', taskIds: [], listed: [], pending: { confirmed } },
  };
}
