import { useState, type ReactNode } from 'react';
import type { Answers } from '../../../common/contracts/profile.js';
import { useProfile } from '../../shared/profile.js';
import { ChoiceCards, type Choice } from '../../ui/choice-cards.js';
import { AnswerForm, Step } from './step.js';
import { useAnswer } from './use-answer.js';

type ChoiceField = 'mode' | 'adhdStatus' | 'struggle' | 'tone' | 'timePreference';
type ValueOf<Field extends ChoiceField> = NonNullable<Answers[Field]>;

interface ChoiceStepProps<Field extends ChoiceField> {
  heading: string;
  note?: string;
  field: Field;
  /** Names the choices for screen readers, where the heading does not. */
  question?: string;
  choices: readonly Choice<ValueOf<Field>>[];
  label?: string;
  busyLabel?: string;
  /** Shown under the cards once one is chosen. */
  preview?: (value: ValueOf<Field>) => ReactNode;
}

export function ChoiceStep<Field extends ChoiceField>({
  heading,
  note,
  field,
  question = heading,
  choices,
  preview,
  ...labels
}: ChoiceStepProps<Field>): ReactNode {
  const [value, setValue] = useState(useProfile()[field] as ValueOf<Field> | null);
  const answer = useAnswer();
  return (
    <Step heading={heading} note={note}>
      <AnswerForm
        {...labels}
        busy={answer.isPending}
        onSubmit={value === null ? null : () => answer.mutate({ [field]: value })}
      >
        <ChoiceCards label={question} choices={choices} value={value} onChange={setValue} />
        {preview && (
          <div aria-live="polite" className="empty:-mt-5">
            {value && preview(value)}
          </div>
        )}
      </AnswerForm>
    </Step>
  );
}
