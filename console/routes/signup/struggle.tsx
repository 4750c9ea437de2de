import { AlarmClock, CircleDashed, Layers, MessageCircleQuestion, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { ChoiceStep } from '../../features/sign-up/choice-step.js';
import { useTitle } from '../../shared/title.js';

const CHOICES = [
  { value: 'start_not_finish', icon: CircleDashed, label: "I start things but don't finish" },
  {
    value: 'forget_commitments',
    icon: MessageCircleQuestion,
    label: 'I forget what I committed to',
  },
  { value: 'procrastinate_deadline', icon: AlarmClock, label: 'I procrastinate until deadline' },
  { value: 'overwhelmed_list', icon: Layers, label: 'I get overwhelmed by my list' },
  { value: 'need_accountability', icon: Users, label: 'I need someone checking on me' },
] as const;

export function Component(): ReactNode {
  useTitle('Your Challenge');
  return (
    <ChoiceStep
      name="struggle"
      heading="What's your biggest challenge?"
      note="Pick the one that hits hardest:"
      field="struggle"
      choices={CHOICES}
    />
  );
}
