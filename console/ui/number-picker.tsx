import type { ReactNode } from 'react';

interface NumberPickerProps {
  /** Names the group for screen readers. */
  label: string;
  options: readonly { value: number; name: string; short: string }[];
  value: readonly number[];
  onChange: (value: number[]) => void;
}

/** Any number of days, seven to a row. They come back in the order of the options. */
export function NumberPicker({ label, options, value, onChange }: NumberPickerProps): ReactNode {
  const toggle = (toggled: number): void =>
    onChange(
      options
        .map((option) => option.value)
        .filter((each) => value.includes(each) !== (each === toggled)),
    );
  return (
    <div role="group" aria-label={label} className="grid max-w-md grid-cols-7 gap-1">
      {options.map((option) => (
        <label
          key={option.value}
          className="relative grid min-h-10 place-items-center rounded-control bg-sunken text-xs font-medium text-muted transition-colors has-checked:bg-accent has-checked:text-on-accent"
        >
          <input
            type="checkbox"
            aria-label={option.name}
            checked={value.includes(option.value)}
            onChange={() => toggle(option.value)}
            className="absolute inset-0 size-full cursor-pointer appearance-none rounded-control"
          />
          <span aria-hidden>{option.short}</span>
        </label>
      ))}
    </div>
  );
}
