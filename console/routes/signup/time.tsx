import { Moon, Sun, Sunrise, Sunset } from 'lucide-react';
import type { ReactNode } from 'react';
import { ChoiceStep } from '../../features/sign-up/choice-step.js';
import { useTitle } from '../../shared/title.js';

const CHOICES = [
  { value: 'morning', icon: Sunrise, label: 'Morning', description: '8-11 AM' },
  { value: 'afternoon', icon: Sun, label: 'Afternoon', description: '12-4 PM' },
  { value: 'evening', icon: Sunset, label: 'Evening', description: '5-8 PM' },
  { value: 'night', icon: Moon, label: 'Night', description: 'After 8 PM' },
] as const;

export function Component(): ReactNode {
  useTitle('Check-in Time');
  return (
    <ChoiceStep
      name="time"
      heading="What time works best for check-ins?"
      note="Choose when you're most likely to engage with reminders"
      field="timePreference"
      choices={CHOICES}
      label="Perfect timing"
      busyLabel="Setting up..."
    />
  );
}
