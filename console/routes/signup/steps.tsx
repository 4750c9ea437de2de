import { useQuery } from '@tanstack/react-query';
import type { ComponentType, ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { Button } from '../../../common/web/button.js';
import {
  AdhdStep,
  ModeStep,
  StruggleStep,
  TimeStep,
  ToneStep,
} from '../../features/sign-up/choice-steps.js';
import { CurrentStep } from '../../features/sign-up/current-step.js';
import { SignUpFrame } from '../../features/sign-up/frame.js';
import { GoalStep } from '../../features/sign-up/goal-step.js';
import { GreetingStep } from '../../features/sign-up/greeting-step.js';
import { NameStep } from '../../features/sign-up/name-step.js';
import { ProductiveWindowStep } from '../../features/sign-up/productive-window-step.js';
import {
  allowedStep,
  pathOf,
  resumeStep,
  STEPS,
  type StepName,
} from '../../features/sign-up/steps.js';
import { pendingCodeQuery } from '../../shared/pending-code.js';
import { useProfile } from '../../shared/profile.js';
import { useSignOut } from '../../shared/sign-out.js';
import { useTitle } from '../../shared/title.js';
import { QueryState } from '../../ui/query-state.js';
import { NumberStep, VerifyStep } from './phone-steps.js';

const SCREENS: Record<StepName, { Screen: ComponentType; title: string; suffix?: string }> = {
  welcome: { Screen: NameStep, title: 'Your Name' },
  mode: { Screen: ModeStep, title: 'Choose Mode', suffix: 'Signup' },
  'phone-request': { Screen: NumberStep, title: 'Your Number' },
  verify: { Screen: VerifyStep, title: 'Verify' },
  'post-verify-welcome': { Screen: GreetingStep, title: 'Welcome' },
  adhd: { Screen: AdhdStep, title: 'ADHD Question' },
  struggle: { Screen: StruggleStep, title: 'Your Challenge' },
  goal: { Screen: GoalStep, title: 'Your Goal' },
  'productivity-time': { Screen: ProductiveWindowStep, title: 'Productivity Time' },
  tone: { Screen: ToneStep, title: 'Your Tone' },
  time: { Screen: TimeStep, title: 'Check-in Time' },
};

/** Shows the step in the address, or leads to the one that is due. */
function DueStep({ hasCode }: { hasCode: boolean }): ReactNode {
  const progress = { ...useProfile(), hasCode };
  const { pathname, key } = useLocation();
  const wanted = STEPS.find((step) => pathOf(step) === pathname);
  // Google returns everyone to the first step, however far they got on another device.
  const hasJustArrived = wanted === 'welcome' && key === 'default';
  const due = !wanted || hasJustArrived ? resumeStep(progress) : allowedStep(wanted, progress);
  const { Screen, title, suffix } = SCREENS[due];
  useTitle(title, suffix);
  if (due !== wanted || hasJustArrived) return <Navigate to={pathOf(due)} replace />;
  return (
    <CurrentStep value={due}>
      <Screen />
    </CurrentStep>
  );
}

export function Component(): ReactNode {
  const signOut = useSignOut();
  const pendingCode = useQuery(pendingCodeQuery);
  return (
    <SignUpFrame
      action={
        <Button
          variant="ghost"
          size="sm"
          className="-mr-3"
          busy={signOut.isPending}
          onClick={() => signOut.mutate()}
        >
          Log Out
        </Button>
      }
    >
      <QueryState query={pendingCode}>{(code) => <DueStep hasCode={code !== null} />}</QueryState>
    </SignUpFrame>
  );
}
