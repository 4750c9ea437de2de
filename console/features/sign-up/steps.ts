import type { ProfileView } from '../../../common/contracts/profile.js';

/** The screens that follow Google, in order. Each is at /signup/<step>. */
export const STEPS = [
  'welcome',
  'mode',
  'phone-request',
  'verify',
  'post-verify-welcome',
  'adhd',
  'struggle',
  'goal',
  'productivity-time',
  'tone',
  'time',
] as const;
export type StepName = (typeof STEPS)[number];

const QUESTIONS = [
  ['adhd', 'adhdStatus'],
  ['struggle', 'struggle'],
  ['goal', 'goal'],
  ['productivity-time', 'productiveWindow'],
  ['tone', 'tone'],
] as const;

export type Progress = Pick<ProfileView, 'phone' | 'mode' | (typeof QUESTIONS)[number][1]> & {
  hasCode: boolean;
};

export function pathOf(step: StepName): string {
  return `/signup/${step}`;
}

function furthestStep(progress: Progress): StepName {
  if (!progress.phone) return progress.hasCode ? 'verify' : 'phone-request';
  return QUESTIONS.find(([, answer]) => progress[answer] === null)?.[0] ?? 'time';
}

/** Where to pick up. A name and a mode are there from the start, so only a change shows an answer. */
export function resumeStep(progress: Progress): StepName {
  const furthest = furthestStep(progress);
  if (furthest === 'phone-request' && progress.mode === 'assistant') return 'welcome';
  return furthest === 'adhd' ? 'post-verify-welcome' : furthest;
}

/** The step to show to someone who asks for `wanted`: they can go back, but never skip ahead. */
export function allowedStep(wanted: StepName, progress: Progress): StepName {
  if (wanted === 'verify' && progress.phone) return resumeStep(progress);
  const furthest = furthestStep(progress);
  return STEPS.indexOf(wanted) <= STEPS.indexOf(furthest) ? wanted : furthest;
}

/** The code screen is never gone back to: by then the number is verified. */
export function stepBefore(step: StepName): StepName | undefined {
  return STEPS.slice(0, STEPS.indexOf(step)).findLast((earlier) => earlier !== 'verify');
}
