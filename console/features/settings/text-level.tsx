import type { ReactNode } from 'react';
import type { TextLevel } from '../../../common/contracts/preferences.js';
import { Card } from '../../ui/card.js';
import { ChoiceCards, type Choice } from '../../ui/choice-cards.js';
import type { SettingsFields } from './use-settings-form.js';

const LEVELS: Choice<TextLevel>[] = [
  {
    value: 'usual',
    label: 'Usual',
    description: 'Three check-ins, and follow-ups as your mode allows.',
  },
  {
    value: 'fewer',
    label: 'Fewer',
    description: 'Two check-ins, and one follow-up for a reminder.',
  },
  { value: 'fewest', label: 'Fewest', description: 'Only your main check-in, and no follow-ups.' },
];

export function TextLevelCard({ values, edit }: SettingsFields): ReactNode {
  return (
    <Card title="How much to text" description="Reminders you ask for always come.">
      <ChoiceCards
        label="How much to text"
        choices={LEVELS}
        value={values.textLevel}
        onChange={(textLevel) => edit({ textLevel })}
        className="lg:grid-cols-3"
      />
    </Card>
  );
}
