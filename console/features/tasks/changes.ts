import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useState } from 'react';
import { toast } from 'sonner';
import { tasksApi, type TaskChange } from '../../../common/contracts/tasks.js';
import { call, messageOf } from '../../../common/web/api.js';
import { countOf } from '../../../common/web/count.js';
import type { UserClock } from '../../../common/web/time.js';
import { useProfile } from '../../shared/profile.js';
import { toastFailure } from '../../shared/toast-failure.js';
import { refreshTasks } from './queries.js';
import { confirmTiming } from './task-time.js';

/** Longer than other toasts: it has a time to check and a button to reach. */
const UNDO_TOAST_MS = 10_000;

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
  const timing = only?.status === 'open' ? confirmTiming(only, clock) : null;
  toast.success(only ? `${verb}: ${only.title}` : `${verb} ${countOf(items.length, 'task')}`, {
    description: [timing, note].filter(Boolean).join(' '),
    duration: UNDO_TOAST_MS,
    action: { label: 'Undo', onClick: () => undo(changeId) },
  });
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

const VERBS = { complete: 'Done', drop: 'Dropped', reopen: 'Reopened' };

/** A one-press change. It is pending until the list shows the result, or a toast the failure. */
export function useStatusChange(
  kind: keyof typeof VERBS,
  id: string,
): { run: () => void; isPending: boolean } {
  const profile = useProfile();
  const [isPending, setPending] = useState(false);

  async function change(): Promise<void> {
    setPending(true);
    try {
      announce(VERBS[kind], await call(tasksApi[kind], { id }), profile);
      await refreshTasks();
    } catch (error) {
      toastFailure("That didn't save", error);
    }
    setPending(false);
  }

  return { isPending, run: () => void (isPending || change()) };
}
