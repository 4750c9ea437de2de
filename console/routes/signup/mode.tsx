import type { ReactNode } from 'react';
import { useSite } from '../../../common/web/site.js';
import { ChoiceStep } from '../../features/sign-up/choice-step.js';
import { useTitle } from '../../shared/title.js';
import { MODES } from '../../shared/voice.js';

const CHOICES = (['assistant', 'coach', 'bestie'] as const).map((value) => ({
  value,
  ...MODES[value],
}));

export function Component(): ReactNode {
  useTitle('Choose Mode', 'Signup');
  return (
    <ChoiceStep
      name="mode"
      heading={`Welcome to ${useSite().productName}`}
      note="Your professional AI assistant, or a coach, or a friend. You can switch any time."
      field="mode"
      question="Assistant mode"
      choices={CHOICES}
    />
  );
}
