import { clsx } from 'clsx';
import { Check, type LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';

export interface Choice<Value extends string> {
  value: Value;
  label: string;
  description?: ReactNode;
  icon?: LucideIcon;
}

interface ChoiceCardsProps<Value extends string> {
  /** Names the group for screen readers. */
  label: string;
  choices: readonly Choice<Value>[];
  value: Value | null;
  onChange: (value: Value) => void;
  /** Of the grid, for columns. */
  className?: string;
}

export function ChoiceCards<Value extends string>({
  label,
  choices,
  value,
  onChange,
  className,
}: ChoiceCardsProps<Value>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={clsx('grid gap-2.5', className)}>
      {choices.map(({ icon: Icon, ...choice }) => (
        <label
          key={choice.value}
          className="group relative flex min-h-14 items-center gap-3.5 rounded-2xl border border-line bg-surface px-4 py-3 shadow-card transition-colors hover:border-line-strong has-checked:border-accent has-checked:bg-accent-soft"
        >
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}

            className="absolute inset-0 z-1 size-full cursor-pointer appearance-none rounded-2xl"
          />
          {Icon && (
            <span className="grid size-10 shrink-0 place-items-center rounded-xl bg-sunken text-accent group-has-checked:bg-surface">
              <Icon aria-hidden className="size-5" />
            </span>
          )}
          <span className="min-w-0 flex-1">
            <span className="block font-medium">{choice.label}</span>
            {choice.description && (
              <span className="block text-sm text-muted">{choice.description}</span>
            )}
          </span>
          <span className="grid size-5 shrink-0 place-items-center rounded-full border border-line-strong text-on-accent group-has-checked:border-accent group-has-checked:bg-accent">
            <Check
              aria-hidden
              strokeWidth={3.5}
              className="hidden size-3 group-has-checked:block"
            />
          </span>
        </label>
      ))}
    </div>
  );
}
