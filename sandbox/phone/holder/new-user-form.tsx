import { ChevronDown, MessageCircle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Mode, Tone } from '../../../common/contracts/preferences.js';
import { Button } from '../../../common/web/button.js';
import { ChoiceSelect, TextField } from '../../../common/web/field.js';
import { Form } from '../../../common/web/form.js';
import { BROWSER_ZONE } from '../../../common/web/time.js';
import type { SandboxState } from '../../control/control-api.js';
import { useCommand } from '../api.js';
import { freeNumber } from '../numbers.js';
import { Problem } from '../problem.js';

const DEFAULT_NAME = 'Sam';
const GOAL = 'Finish my portfolio';

const MODES: Record<Mode, string> = { assistant: 'Assistant', coach: 'Coach', bestie: 'Bestie' };
const TONES: Record<Tone, string> = {
  encouraging: 'Encouraging',
  gentle: 'Gentle',
  direct: 'Direct',
  casual: 'Casual',
};

const PLANS = { active: 'Paying', trial: 'On the 7-day trial' };

interface Props {
  state: SandboxState;
  /** Folds the choices away beneath the button. */
  folded?: boolean;
  onCreated: (number: string) => void;
}

export function NewUserForm({ state, folded = false, onCreated }: Props): ReactNode {
  const [name, setName] = useState('');
  const [mode, setMode] = useState<Mode>('assistant');
  const [tone, setTone] = useState<Tone>('encouraging');
  const [plan, setPlan] = useState<keyof typeof PLANS>('active');
  const create = useCommand('users');

  function submit(): void {
    const { assistantNumber, numbers, users } = state;
    const phone = freeNumber([assistantNumber, ...numbers, ...users.map((user) => user.phone)]);
    const user = { name: name.trim() || DEFAULT_NAME, phone, mode, tone, plan };
    create.mutate(
      { ...user, timezone: BROWSER_ZONE, goal: GOAL },
      { onSuccess: () => onCreated(phone) },
    );
  }

  const choices = (
    <div className="grid gap-3 text-left sm:grid-cols-2">
      <TextField
        label="Name"
        className="sm:col-span-2"
        value={name}
        placeholder={DEFAULT_NAME}
        onChange={(event) => setName(event.target.value)}
      />
      <ChoiceSelect label="Mode" options={MODES} value={mode} onChange={setMode} />
      <ChoiceSelect label="Tone" options={TONES} value={tone} onChange={setTone} />
      <ChoiceSelect label="Plan" options={PLANS} value={plan} onChange={setPlan} />
    </div>
  );

  return (
    <Form onSubmit={submit} className="grid gap-4">
      {!folded && choices}
      <Button icon={MessageCircle} busy={create.isPending} type="submit" size="lg">
        Start with a ready-made user
      </Button>
      {create.error && <Problem>{create.error.message}</Problem>}
      {folded && (
        <details className="group">
          <summary className="mx-auto mb-3 flex w-fit list-none items-center gap-1 rounded py-1 text-sm text-muted hover:text-ink">
            Choose a name, mode and tone
            <ChevronDown className="size-4 transition-transform group-open:rotate-180" />
          </summary>
          {choices}
        </details>
      )}
    </Form>
  );
}
