import { tidyCadence } from '../../common/contracts/repeat.js';
import { withMoved } from './occurrences.js';
import { isSameSeries } from './repeats.js';
import type { Task } from './task.entity.js';

/** Puts a task back as it was. Texts cannot be unsent, so one that has gone since stays gone. */
export function restore(current: Task, earlier: Task): Task {
  const restored = { ...earlier, runCount: current.runCount, source: current.source };
  const carriesOn =
    current.status === earlier.status && isSameSeries(current.repeat, earlier.repeat);
  if (!carriesOn || !wasRemindedSince(current, earlier)) return restored;

  const { remindAt, remindOn, remindedAt, occurrenceOn, followUpAt, followUpStep } = current;
  // How far along the series is stays with the occurrence, but a later skip or move is still taken back.
  const repeat =
    current.repeat &&
    withMoved(
      {
        ...current.repeat,
        cadence: tidyCadence({ ...current.repeat.cadence, except: earlier.repeat?.cadence.except }),
      },
      earlier.repeat?.moved?.filter(({ on }) => on > (occurrenceOn ?? on)),
    );
  return {
    ...restored,
    repeat,
    remindAt,
    remindOn,
    remindedAt,
    occurrenceOn,
    followUpAt,
    followUpStep,
  };
}

function wasRemindedSince({ runCount, remindedAt }: Task, earlier: Task): boolean {
  if (earlier.repeat && runCount > earlier.runCount) return true;
  return remindedAt !== null && earlier.remindAt !== null && remindedAt >= earlier.remindAt;
}
