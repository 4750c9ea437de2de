import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export function Problem({ children }: { children: ReactNode }): ReactNode {
  return (
    <p
      role="alert"
      className="flex gap-2 rounded-control bg-danger-soft px-3 py-2 text-left text-sm text-danger"
    >
      <CircleAlert className="mt-0.5 size-4 shrink-0" />
      <span className="min-w-0 wrap-anywhere">{children}</span>
    </p>
  );
}
