import { useState, type ReactNode } from 'react';
import { NAME_LENGTH, nameSchema } from '../../../common/contracts/profile.js';
import { TextField } from '../../../common/web/field.js';
import { useProfile } from '../../shared/profile.js';
import { AnswerForm, Step } from './step.js';
import { useAnswer } from './use-answer.js';

export function NameStep(): ReactNode {
  const [name, setName] = useState(useProfile().name);
  const answer = useAnswer();
  const { success, error } = nameSchema.safeParse(name);
  return (
    <Step heading="First things first, your name?" note="It's what I'll call you when I text.">
      <AnswerForm busy={answer.isPending} onSubmit={success ? () => answer.mutate({ name }) : null}>
        <TextField
          label="Your name"
          hideLabel
          large
          autoFocus
          autoComplete="name"
          placeholder="Your name"
          maxLength={NAME_LENGTH.most}
          hint={error?.issues[0]?.message}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </AnswerForm>
    </Step>
  );
}
