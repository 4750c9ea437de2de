import { Info } from 'luxon';
import type { ReactNode } from 'react';
import type { Weekday } from '../../common/contracts/local-time.js';

interface WeekdayPickerProps {
  /** Names the group for screen readers. */
  label: string;
  value: readonly Weekday[];
  onChange: (weekdays: Weekday[]) => void;
}

const DAYS = Info.weekdays('long', { locale: 'en-US' }).map((name, index) => ({
  name,
  weekday: index + 1,
}));

export function WeekdayPicker({ label, value, onChange }: WeekdayPickerProps): ReactNode {
  const toggle = (weekday: Weekday): void =>
    onChange(
      value.includes(weekday) ? value.filter((day) => day !== weekday) : [...value, weekday].sort(),
    );
  return (
    <div role="group" aria-label={label} className="grid max-w-md grid-cols-7 gap-1">
      {DAYS.map(({ name, weekday }) => (
        <label
          key={weekday}
          className="relative grid min-h-10 place-items-center rounded-control bg-sunken text-xs font-medium text-muted transition-colors has-checked:bg-accent has-checked:text-on-accent"
        >
          <input
            type="checkbox"
            aria-label={name}
            checked={value.includes(weekday)}
            onChange={() => toggle(weekday)}
            className="absolute inset-0 size-full cursor-pointer appearance-none rounded-control"
          />
          <span aria-hidden>{name.slice(0, 3)}</span>
        </label>
      ))}
    </div>
  );
}
