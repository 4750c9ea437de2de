import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { AutomationType } from '../../../common/contracts/automations.js';
import { KINDS } from './kinds.js';

export function KindIcon({ type, isIdle }: { type: AutomationType; isIdle: boolean }): ReactNode {
  const Icon = KINDS[type].icon;
  return (
    <span
      className={clsx(
        'grid size-10 shrink-0 place-items-center rounded-xl',
        isIdle ? 'bg-sunken text-muted' : 'bg-accent-soft text-accent',
      )}
    >
      <Icon aria-hidden className="size-5" />
    </span>
  );
}
