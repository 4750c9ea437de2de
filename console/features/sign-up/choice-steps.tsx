import {
  AlarmClock,
  CircleDashed,
  Layers,
  MessageCircleQuestion,
  Moon,
  Sun,
  Sunrise,
  Sunset,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from '../../../common/contracts/preferences.js';
import { useSite } from '../../../common/web/site.js';
import { MODES, TONE_CHOICES } from '../../shared/voice.js';
import { TextBubble } from '../../ui/text-bubble.js';
import { ChoiceStep } from './choice-step.js';

export function ModeStep(): ReactNode {
  const modes = ['assistant', 'coach', 'bestie'] as const;
  return (
    <ChoiceStep
      heading={`Welcome to ${useSite().productName}`}
      note="Your professional AI assistant, or a coach, or a friend. You can switch any time."
      field="mode"
      question="Assistant mode"
      choices={modes.map((value) => ({ value, ...MODES[value] }))}
    />
  );
}

export function AdhdStep(): ReactNode {
  return (
    <ChoiceStep
      heading="Do you have ADHD?"
      note="This helps me communicate in the way that works best for you."
      field="adhdStatus"
      choices={[
        { value: 'yes', label: 'Yes' },
        { value: 'no_but_struggle', label: 'No, but I struggle with focus' },
        { value: 'not_sure', label: 'Not sure' },
        { value: 'prefer_not_say', label: 'Prefer not to say' },
      ]}
    />
  );
}

const STRUGGLES = [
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

export function StruggleStep(): ReactNode {
  return (
    <ChoiceStep
      heading="What's your biggest challenge?"
      note="Pick the one that hits hardest:"
      field="struggle"
      choices={STRUGGLES}
    />
  );
}

const TONE_EXAMPLES: Record<Tone, string> = {
  gentle: "Here's your nudge: call the dentist. Whenever you've finished, a yes is enough.",
  direct: "It's time: call the dentist. Reply when done.",
  encouraging: "You're up: call the dentist. Text me once it's done so I can cheer.",
  casual: "Psst: call the dentist. Holler when you're done.",
};

export function ToneStep(): ReactNode {
  return (
    <ChoiceStep
      heading="How should the assistant talk to you?"
      field="tone"
      choices={TONE_CHOICES}
      preview={(tone) => (
        <>
          <p className="mb-1.5 text-xs font-medium text-muted">For example</p>
          <TextBubble>{TONE_EXAMPLES[tone]}</TextBubble>
        </>
      )}
      label="That's perfect"
      busyLabel="Setting up..."
    />
  );
}

export function TimeStep(): ReactNode {
  return (
    <ChoiceStep
      heading="What time works best for check-ins?"
      note="Choose when you're most likely to engage with reminders"
      field="timePreference"
      choices={[
        { value: 'morning', icon: Sunrise, label: 'Morning', description: '8-11 AM' },
        { value: 'afternoon', icon: Sun, label: 'Afternoon', description: '12-4 PM' },
        { value: 'evening', icon: Sunset, label: 'Evening', description: '5-8 PM' },
        { value: 'night', icon: Moon, label: 'Night', description: 'After 8 PM' },
      ]}
      label="Perfect timing"
      busyLabel="Setting up..."
    />
  );
}
