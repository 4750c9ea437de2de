import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalised } from '../../shared/capitalised.js';

/** A row's title, with its details on the line below. */
export function RowText(props: {
  title: string;
  isPast?: boolean;
  children?: ReactNode;
}): ReactNode {
  const { title, isPast, children } = props;
  return (
    <span className="block min-w-0 flex-1 py-2.5 pl-0.5">
      <span
        className={clsx(
          'block leading-6 wrap-anywhere',
          isPast && 'text-muted',
          capitalised(title),
        )}
      >
        {title}
      </span>
      <span className="flex flex-wrap gap-x-3 text-[0.8125rem] leading-5 text-muted">
        {children}
      </span>
    </span>
  );
}

export function Detail({
  icon: Icon,
  children,
}: {
  icon: LucideIcon;
  children: ReactNode;
}): ReactNode {
  return (
    <span className="inline-flex min-w-0 items-center gap-1 wrap-anywhere">
      <Icon aria-hidden className="size-3 shrink-0" />
      {children}
    </span>
  );
}

/** Stands where a row's tick would, for what has none. */
export function RowIcon({ icon: Icon }: { icon: LucideIcon }): ReactNode {
  return (
    <span className="relative -ml-2.5 grid size-11 shrink-0 place-items-center">
      <span className="grid size-6.5 place-items-center rounded-lg bg-sunken text-muted">
        <Icon aria-hidden className="size-3.5" />
      </span>
    </span>
  );
}
