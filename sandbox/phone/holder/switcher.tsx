import { Smartphone, UserPlus, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../common/web/button.js';
import { Dialog } from '../../../common/web/dialog.js';
import type { SandboxState } from '../../control/control-api.js';
import { formatNumber } from '../numbers.js';
import { NewUserForm } from './new-user-form.js';
import { OtherNumberForm } from './other-number-form.js';

interface Props {
  state: SandboxState;
  held: string | null;
  onHold: (number: string) => void;
}

function PhoneSelect({ state, held, onHold }: Props & { held: string }): ReactNode {
  const others = [...new Set([...state.numbers, held])]
    .filter((number) => !state.users.some((user) => user.phone === number))
    .sort();

  return (
    <select
      aria-label="Whose phone"
      className="field min-w-0 flex-1 border-line font-medium sm:w-60 sm:flex-none"
      value={held}
      onChange={(event) => onHold(event.target.value)}
    >
      {state.users.map(({ id, name, phone }) => (
        <option key={id} value={phone}>
          {name} · {formatNumber(phone)}
        </option>
      ))}
      {others.length > 0 && (
        <optgroup label="Other numbers">
          {others.map((number) => (
            <option key={number} value={number}>
              {formatNumber(number)}
            </option>
          ))}
        </optgroup>
      )}
    </select>
  );
}

export function Switcher({ state, held, onHold }: Props): ReactNode {
  const [opened, setOpened] = useState<string | null>(null);

  function hold(number: string): void {
    onHold(number);
    setOpened(null);
  }

  const inDialog = (title: string, icon: LucideIcon, form: ReactNode): ReactNode => (
    <>
      <Button
        variant="outline"
        icon={icon}
        className="max-md:px-2.5"
        title={title}
        aria-haspopup="dialog"
        onClick={() => setOpened(title)}
      >
        <span className="max-md:sr-only">{title}</span>
      </Button>
      <Dialog open={opened === title} onOpenChange={() => setOpened(null)} title={title}>
        {form}
      </Dialog>
    </>
  );

  return (
    <div className={`flex gap-2 ${held ? 'max-sm:w-full' : ''}`}>
      {held && <PhoneSelect state={state} held={held} onHold={onHold} />}
      {held && inDialog('New user', UserPlus, <NewUserForm state={state} onCreated={hold} />)}
      {inDialog('Another number', Smartphone, <OtherNumberForm onHold={hold} />)}
    </div>
  );
}
