import { Switch as Primitive } from 'radix-ui';
import { useId, type ReactNode } from 'react';

interface ToggleProps {
  label: ReactNode;
  hint?: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

function Caption({
  id,
  label,
  hint,
}: {
  id: string;
  label: ReactNode;
  hint: ReactNode;
}): ReactNode {
  return (
    <div className="min-w-0 text-sm">
      <label htmlFor={id} className="cursor-pointer font-medium wrap-anywhere">
        {label}
      </label>
      <div id={`${id}-hint`} className="mt-0.5 text-muted empty:hidden">
        {hint}
      </div>
    </div>
  );
}

export function Checkbox({ label, hint, checked, onChange, disabled }: ToggleProps): ReactNode {
  const id = useId();
  return (
    <div className="flex gap-3 text-sm">
      <input
        id={id}
        type="checkbox"
        aria-describedby={`${id}-hint`}
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
        disabled={disabled}
        className="size-5 shrink-0 cursor-pointer"
      />
      <Caption id={id} label={label} hint={hint} />
    </div>
  );
}

export function Switch({ label, hint, checked, onChange, disabled }: ToggleProps): ReactNode {
  const id = useId();
  return (
    <div className="flex items-center justify-between gap-4">
      <Caption id={id} label={label} hint={hint} />
      <Primitive.Root
        id={id}
        aria-describedby={`${id}-hint`}
        checked={checked}
        onCheckedChange={onChange}
        disabled={disabled}
        className="h-6.5 w-11 shrink-0 rounded-full bg-line-strong p-0.75 transition-colors disabled:opacity-50 data-[state=checked]:bg-accent"
      >
        <Primitive.Thumb className="block size-5 rounded-full bg-surface transition-transform data-[state=checked]:translate-x-4.5" />
      </Primitive.Root>
    </div>
  );
}
