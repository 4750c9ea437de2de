import type { ReactNode } from 'react';
import { ChoiceStep } from '../../features/sign-up/choice-step.js';
import { useTitle } from '../../shared/title.js';

const CHOICES = [
  { value: 'yes', label: 'Yes' },
  { value: 'no_but_struggle', label: 'No, but I struggle with focus' },
  { value: 'not_sure', label: 'Not sure' },
  { value: 'prefer_not_say', label: 'Prefer not to say' },
] as const;

export function Component(): ReactNode {
  useTitle('ADHD Question');
  return (
    <ChoiceStep
      name="adhd"
      heading="Do you have ADHD?"
      note="This helps me communicate in the way that works best for you."
      field="adhdStatus"
      choices={CHOICES}
    />
  );
}
