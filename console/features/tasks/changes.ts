import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useState } from 'react';
import { toast } from 'sonner';
import { goalsApi } from '../../../common/contracts/goals.js';
import { tasksApi, type TaskChange } from '../../../common/contracts/tasks.js';
import { call, messageOf } from '../../../common/web/api.js';
import { countOf } from '../../../common/web/count.js';
import { formatFullDay, type UserClock } from '../../../common/web/time.js';
import { useProfile } from '../../shared/profile.js';
import { toastFailure } from '../../shared/toast-failure.js';
import { toastWithUndo } from '../../shared/undo-toast.js';
import { refreshTasks } from './queries.js';
import { confirmation } from './task-labels.js';

function undo(changeId: string): void {
  call(tasksApi.undo, { id: changeId }).then(
    () => {
      toast.success('Undone');
      return refreshTasks();
    },
    (error: unknown) =>
      toast.error("That couldn't be undone", {
        description: messageOf(error),
        action: { label: 'Try again', onClick: () => undo(changeId) },
      }),
  );
}

/** Written from the rows that came back, never from what was asked for. */
function announce(verb: string, { items, changeId, note }: TaskChange, clock: UserClock): void {
  if (!changeId) {
    toast('Nothing changed', { description: note });
    return;
  }
  const only = items.length === 1 ? items[0] : undefined;
  toastWithUndo(
    only ? `${verb}: ${only.title}` : `${verb} ${countOf(items.length, 'task')}`,
    [only && confirmation(only, clock), note].filter(Boolean).join(' '),
    () => undo(changeId),
  );
}

/** A change to tasks, confirmed by a toast that can undo it. The caller shows a failure. */
export function useTaskChange<Input>(
  verb: string,
  send: (input: Input) => Promise<TaskChange>,
): UseMutationResult<TaskChange, Error, Input> {
  const profile = useProfile();
  return useMutation({
    mutationFn: send,
    onSuccess: (change) => {
      announce(verb, change, profile);
      void refreshTasks();
    },
  });
}

/** One-press changes. One is pending until the page shows the result, or a toast the failure. */
export function usePress(): {
  press: (verb: string, send: () => Promise<TaskChange>) => void;
  isPending: boolean;
} {
  const profile = useProfile();
  const [isPending, setPending] = useState(false);

  async function change(verb: string, send: () => Promise<TaskChange>): Promise<void> {
    setPending(true);
    try {
      announce(verb, await send(), profile);
      await refreshTasks();
    } catch (error) {
      toastFailure("That didn't save", error);
    }
    setPending(false);
  }

  return { isPending, press: (verb, send) => void change(verb, send) };
}

const VERBS = { complete: 'Done', drop: 'Dropped', reopen: 'Reopened' };

/** A second press counts for nothing while the first is pending. */
export function useStatusChange(
  kind: keyof typeof VERBS,
  id: string,
): { run: () => void; isPending: boolean } {
  const { press, isPending } = usePress();
  const run = (): void => {
    if (!isPending) press(VERBS[kind], () => call(tasksApi[kind], { id }));
  };
  return { isPending, run };
}

/** Ticks or unticks a day of a habit or a repeat. */
export function useMarkDay(id: string): (day: string, done: boolean, at?: string | null) => void {
  const profile = useProfile();
  const { press } = usePress();
  return (day, done, at) =>
    press(`${done ? 'Done' : 'Not done'} ${formatFullDay(day, profile)}`, () =>
      call(goalsApi.markDay, { id, day, done, at }),
    );
}
