import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { adminApi, type TriggerRunView } from '../../common/contracts/admin.js';
import { call, hasCode } from '../../common/web/api.js';

const LOOK_EVERY_MS = 500;

export interface Run {
  /** As far as it has got. */
  view: TriggerRunView | null;
  isRunning: boolean;
  start: () => void;
  forget: () => void;
}

interface Options {
  dryRun: boolean;
  profileId: string | undefined;
  onFinish?: (view: TriggerRunView) => void;
  onError: (error: Error) => void;
}

/** The run goes on without us, so a lost connection only delays the next report. */
async function lookAgain(view: TriggerRunView): Promise<TriggerRunView> {
  await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  return call(adminApi.triggerRun, { id: view.id }).catch((error: unknown) => {
    if (hasCode(error, 'network')) return view;
    throw error;
  });
}

/** Starts a trigger or a preview of one, and follows it to its end. */
export function useRun({ dryRun, profileId, onFinish, onError }: Options): Run {
  const [view, setView] = useState<TriggerRunView | null>(null);
  const { mutate, isPending } = useMutation({
    mutationFn: async () => {
      setView(null);
      let latest = await call(adminApi.trigger, { dryRun, profileId, wait: false });
      while (!latest.finished) {
        setView(latest);
        latest = await lookAgain(latest);
      }
      setView(latest);
      return latest;
    },
    onSuccess: onFinish,
    onError,
  });
  return { view, isRunning: isPending, start: () => mutate(), forget: () => setView(null) };
}
