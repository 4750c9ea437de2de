import type { ReactNode } from 'react';
import type { Tone } from '../../../common/contracts/preferences.js';
import { ChoiceStep } from '../../features/sign-up/choice-step.js';
import { useTitle } from '../../shared/title.js';
import { TONE_CHOICES } from '../../shared/voice.js';
import { TextBubble } from '../../ui/text-bubble.js';

const EXAMPLES: Record<Tone, string> = {
  gentle: "Here's your nudge: call the dentist. Whenever you've finished, a yes is enough.",
  direct: "It's time: call the dentist. Reply when done.",
  encouraging: "You're up: call the dentist. Text me once it's done so I can cheer.",
  casual: "Psst: call the dentist. Holler when you're done.",
};

function example(tone: Tone): ReactNode {
  return (
    <>
      <p className="mb-1.5 text-xs font-medium text-muted">For example</p>
      <TextBubble>{EXAMPLES[tone]}</TextBubble>
    </>
  );
}

export function Component(): ReactNode {
  useTitle('Your Tone');
  return (
    <ChoiceStep
      name="tone"
      heading="How should the assistant talk to you?"
      field="tone"
      choices={TONE_CHOICES}
      preview={example}
      label="That's perfect"
      busyLabel="Setting up..."
    />
  );
}
