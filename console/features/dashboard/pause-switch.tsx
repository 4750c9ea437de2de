import type { ReactNode } from 'react';
import type { ProfileView } from '../../../common/contracts/profile.js';
import { formatDayAndTime } from '../../../common/web/time.js';
import { useProfile } from '../../shared/profile.js';
import { Switch } from '../../ui/toggles.js';
import { useSetPaused } from './queries.js';

function describePause(profile: ProfileView): string {
  if (!profile.paused) return 'Follow-ups pause too.';
  return profile.pausedUntil
    ? `Paused. Resumes ${formatDayAndTime(profile.pausedUntil, profile)}.`
    : 'Paused until you resume.';
}

export function PauseSwitch(): ReactNode {
  const profile = useProfile();
  const setPaused = useSetPaused();
  return (
    <Switch
      label="Pause check-ins"
      hint={`${describePause(profile)} Reminders you asked for still come.`}
      checked={setPaused.isPending ? setPaused.variables : profile.paused}
      onChange={(paused) => {
        if (!setPaused.isPending) setPaused.mutate(paused);
      }}
    />
  );
}
