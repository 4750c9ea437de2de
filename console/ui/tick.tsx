import { Check } from 'lucide-react';
import type { ReactNode } from 'react';

interface TickProps {
  label: string;
  checked: boolean;
  onChange: () => void;
}

/** A round checkbox at the start of a row, with a target big enough for a thumb. */
export function Tick({ label, checked, onChange }: TickProps): ReactNode {
  return (
    <label className="relative -ml-2.5 grid size-11 shrink-0 cursor-pointer place-items-center *:col-start-1 *:row-start-1">
      <input
        type="checkbox"
        aria-label={label}
        checked={checked}
        onChange={onChange}
        className="peer size-5.5 cursor-pointer appearance-none rounded-full border-[1.5px] border-line-strong bg-surface transition-colors checked:border-accent checked:bg-accent hover:border-accent"
      />
      <Check
        aria-hidden
        strokeWidth={3.5}
        className="pointer-events-none size-3 text-accent opacity-0 peer-checked:text-on-accent peer-checked:opacity-100 peer-hover:opacity-100"
      />
    </label>
  );
}
