import { clsx } from 'clsx';
import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';

export function Spinner({ className = 'size-4' }: { className?: string }): ReactNode {
  return <LoaderCircle aria-hidden className={clsx('shrink-0 animate-spin', className)} />;
}

export function Loading({ className = 'py-12' }: { className?: string }): ReactNode {
  return (
    <div
      role="status"
      className={clsx('flex items-center justify-center gap-2.5 text-sm text-muted', className)}
    >
      <Spinner className="size-5 text-accent" />
      Loading...
    </div>
  );
}
